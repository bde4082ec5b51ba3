import type { Page } from "@playwright/test";
import { routingJob, TABLE_SKILL } from "@whetstone/testing";

import type { Api } from "../../e2e/faults/team";
import { upload } from "../../e2e/support/api";
import { withGoingRun } from "./going-run";
import { millis, report } from "./report";
import { KEYWORD_ROUTER, runToEnd, withDashboard, withPage } from "./site";
import { reportVisits, type Visit, visit } from "./visit";

const CASES = 100_000;
const RUNS = 1000;

/** Against the first table, it gains one label and loses another. */
const OTHER_SKILL = TABLE_SKILL.replace("table-router", "other-router").replace(
  "password | login",
  "parcel | shipping",
);

/** Runs 1 and 2 each have a trial for every case of the large dataset. Gives that dataset. */
async function fill(api: Api): Promise<Record<"datasetId" | "datasetVersionId", string>> {
  const save = (name: string, cases: number) =>
    api.datasets.save.mutate(upload(name, routingJob({ cases }).csv));
  const [large, small] = [await save("large", CASES), await save("small", 10)];
  const skills: string[] = [];
  for (const [name, text] of Object.entries({ TABLE_SKILL, OTHER_SKILL })) {
    skills.push((await api.skills.create.mutate(upload(name.toLowerCase(), text))).skillVersionId);
  }
  const measure = (skillVersionId: string, { datasetVersionId }: typeof large) => ({
    ...{ skillVersionId, datasetVersionId, method: null, targets: [KEYWORD_ROUTER], optimizer: null },
    tuning: { openSealed: true },
  });
  for (const skill of skills) await runToEnd(api, measure(skill, large));
  for (let made = skills.length; made < RUNS; made += skills.length) {
    await Promise.all(skills.map((skill) => runToEnd(api, measure(skill, small), 50)));
  }
  const { usage } = await api.runs.get.query({ runNumber: 1 });
  if (usage.trials.judged !== CASES) throw new Error(`Run 1 has ${usage.trials.judged} trials.`);
  return large;
}

/** One for each visit. None is made twice, since the server would remember it. */
const SEARCHES = ["warranty", "password", "parcel", "(ref 123", "no such words"].flatMap((words) =>
  [0, 1, 2, 3].map((cut) => words.slice(0, words.length - cut)),
);

const SEARCH_TARGET_MS = 200;
const FIRST_COMPARE_TARGET_MS = 500;

const tabsOfRun = (runNumber: number): Record<string, string> => ({
  "": `/runs/${runNumber}`,
  ", cases": `/runs/${runNumber}?tab=cases`,
  ", failing cases": `/runs/${runNumber}?tab=cases&show=failing`,
  ", calls": `/runs/${runNumber}?tab=calls`,
});

async function visitEach(page: Page, addresses: readonly string[]): Promise<Visit[]> {
  const visits: Visit[] = [];
  for (const address of addresses) visits.push(await visit(page, address));
  return visits;
}

export function benchPages(): Promise<void> {
  return withDashboard(async ({ dashboard, api }) => {
    const { datasetId, datasetVersionId } = await fill(api);
    await withPage(dashboard, async (page) => {
      async function time(name: string, address: string): Promise<Visit[]> {
        const visits = await visitEach(page, Array(SEARCHES.length).fill(address));
        reportVisits(name, visits);
        return visits;
      }
      await time("Runs", "/runs");
      await time("Runs, by score", "/runs?sort=score");
      for (const [tab, address] of Object.entries(tabsOfRun(1))) await time(`Run${tab}`, address);

      const [{ shownMs, gridMs }] = (await time("Compare", "/runs/compare?runs=1,2")) as [Visit];
      report("The first Compare, until it is shown", millis(shownMs), shownMs < FIRST_COMPARE_TARGET_MS);
      report("The first Compare, until its grid of tries has come too", millis(Math.max(shownMs, gridMs)));
      await time("Compare, regressions", "/runs/compare?runs=1,2&show=regressions");

      await time("Dataset", `/datasets/${datasetId}`);
      const searches = SEARCHES.map((search) => `/datasets/${datasetId}?${new URLSearchParams({ search })}`);
      reportVisits("Dataset, a new search", await visitEach(page, searches), SEARCH_TARGET_MS);

      await withGoingRun(api, { datasetVersionId, cases: CASES }, async (runNumber) => {
        for (const [tab, address] of Object.entries(tabsOfRun(runNumber)))
          await time(`A run that is going${tab}`, address);
      });
    });
  });
}
