import { routingJob, TABLE_SKILL } from "@whetstone/testing";

import type { Api } from "../../e2e/faults/team";
import { upload } from "../../e2e/support/api";
import { KEYWORD_ROUTER, runToEnd, withDashboard, withPage } from "./site";
import { reportVisits, type Visit, visit } from "./visit";

const CASES = 100_000;
const RUNS = 1000;

/** Against the first table, it gains one label and loses another. */
const OTHER_SKILL = TABLE_SKILL.replace("table-router", "other-router").replace(
  "password | login",
  "parcel | shipping",
);

/** Runs 1 and 2 each have a trial for every case of the large dataset. Gives that dataset's id. */
async function fill(api: Api): Promise<string> {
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
  return large.datasetId;
}

/** One for each visit. None is made twice, since the server would remember it. */
const SEARCHES = ["warranty", "password", "parcel", "(ref 123", "no such words"].flatMap((words) =>
  [0, 1, 2, 3].map((cut) => words.slice(0, words.length - cut)),
);

function addresses(datasetId: string, search = ""): Record<string, string> {
  return {
    Runs: "/runs",
    "Runs, by score": "/runs?sort=score",
    Run: "/runs/1",
    "Run, cases": "/runs/1?tab=cases",
    "Run, failing cases": "/runs/1?tab=cases&show=failing",
    "Run, calls": "/runs/1?tab=calls",
    Compare: "/runs/compare?runs=1,2",
    "Compare, regressions": "/runs/compare?runs=1,2&show=regressions",
    Dataset: `/datasets/${datasetId}`,
    "Dataset, a search": `/datasets/${datasetId}?${new URLSearchParams({ search })}`,
  };
}

export function benchPages(): Promise<void> {
  return withDashboard(async ({ dashboard, api }) => {
    const datasetId = await fill(api);
    await withPage(dashboard, async (page) => {
      for (const name of Object.keys(addresses(datasetId))) {
        const visits: Visit[] = [];
        for (const search of SEARCHES)
          visits.push(await visit(page, addresses(datasetId, search)[name] ?? ""));
        reportVisits(name, visits);
      }
    });
  });
}
