import { routingJob, TABLE_SKILL } from "@whetstone/testing";

import { isGoing } from "../../e2e/faults/runs";
import type { Site } from "../../e2e/faults/site";
import { type Api, CALLS_AT_ONCE, type RunInput, setUpTeam, type Team } from "../../e2e/faults/team";
import { until } from "../../e2e/faults/until";
import { upload } from "../../e2e/support/api";
import { report, seconds, spread, timeOf } from "../speed/report";
import { timesDuring } from "../speed/watch";

const CANCEL_LIMIT_MS = 5000;
const HEAVY_CASES = 100_000;
/** More than an Inngest server has workers. */
const CROWD = 110;

async function timed(what: string, work: () => Promise<unknown>): Promise<number> {
  const ms = await timeOf(work);
  report(what, seconds(ms));
  return ms;
}

function callsHang({ model: { counts } }: Site): () => Promise<void> {
  const due = counts.silent + CALLS_AT_ONCE;
  return () => until("calls to hang", () => counts.silent >= due);
}

async function startStuck(site: Site, { apis, stuck }: Team): Promise<{ runNumber: number }> {
  const hanging = callsHang(site);
  const run = await apis[1].runs.start.mutate(stuck);
  await hanging();
  return run;
}

async function timeCancel(site: Site, team: Team): Promise<number> {
  const run = await startStuck(site, team);
  const [{ runs }] = team.apis;
  return timed("Cancel, until it shows and the hanging calls are dropped", async () => {
    await runs.cancel.mutate(run);
    await until("the step to end", async () => (await runs.get.query(run)).calls.lost === CALLS_AT_ONCE);
  });
}

async function timeSigterm(site: Site, team: Team): Promise<void> {
  const run = await startStuck(site, team);
  const hangingAgain = callsHang(site);
  await timed("SIGTERM with hanging calls, until the server has exited", () => site.servers[1].stop());
  await timed("  and then until the other server has the run going", hangingAgain);
  await team.apis[0].runs.cancel.mutate(run);
}

function timeRun(what: string, { apis: [api], plain }: Team): Promise<number> {
  return timed(`Another workspace's run, ${what}`, async () => {
    const { runNumber } = await api.runs.start.mutate({ ...plain, tuning: { preset: "classic" } });
    await until("the run to end", async () => !(await isGoing(api, runNumber)), { everyMs: 200 });
    const { status } = await api.runs.get.query({ runNumber });
    if (status !== "done") throw new Error(`The run is ${status}.`);
  });
}

async function heavyRun(api: Api): Promise<RunInput> {
  const { skillVersionId } = await api.skills.create.mutate(upload("table", TABLE_SKILL));
  const { datasetVersionId } = await api.datasets.save.mutate(
    upload("many", routingJob({ cases: HEAVY_CASES }).csv),
  );
  const targets = [{ connectionId: "builtin", modelId: "keyword-router" }];
  return {
    skillVersionId,
    datasetVersionId,
    method: null,
    targets,
    optimizer: null,
    tuning: { workers: 128, repeats: 3 },
  };
}

async function timeNeighbours(busy: Team, quiet: Team): Promise<number> {
  const [api] = busy.apis;
  async function watched(what: string): Promise<void> {
    const waits = await timesDuring(
      () => quiet.apis[0].connections.list.query(),
      () => timeRun(what, quiet),
    );
    report("  a page's query meanwhile", spread(waits));
  }
  await timeRun("to warm up", quiet);
  await watched("alone");

  const heavy = await api.runs.start.mutate(await heavyRun(api));
  await watched(`beside a keyword-router run of ${HEAVY_CASES} cases`);
  const cancelMs = await timed("Cancel of that keyword-router run, until it shows", () =>
    api.runs.cancel.mutate(heavy),
  );

  const crowd = [];
  while (crowd.length < CROWD) crowd.push(await api.runs.start.mutate(busy.stuck));
  await watched(`beside ${CROWD} runs whose model never answers`);
  for (const run of crowd) await api.runs.cancel.mutate(run);
  return cancelMs;
}

/** Prints how long a cancel and a shutdown take, and what a busy workspace costs a quiet one on the same server. */
export async function timings(site: Site): Promise<boolean> {
  const [busy, quiet] = [await setUpTeam(site, "busy"), await setUpTeam(site, "quiet")];
  const cancelMs = await timeCancel(site, busy);
  // Inngest chooses which server takes a step.
  await (site.switchboard ? site.servers[1].stop() : timeSigterm(site, busy));
  return Math.max(cancelMs, await timeNeighbours(busy, quiet)) <= CANCEL_LIMIT_MS;
}
