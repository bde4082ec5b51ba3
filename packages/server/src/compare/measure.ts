import type { Db } from "@whetstone/db";

import type { Actor } from "../access/roles";
import type { App } from "../app";
import { ConflictError } from "../errors";
import { type FoundRun, findRun } from "../runs/find";
import { saveBest } from "../runs/save-best";
import { previewRun, startRun } from "../runs/start";
import type { MeasureInput } from "./measure-schema";

async function versionOfBest(db: Db, actor: Actor, run: FoundRun): Promise<string> {
  const { best, original } = run.state;
  if (run.method === null || best.hash === original.hash) return run.skillVersionId;
  return (await saveBest(db, actor, run.number)).skillVersionId;
}

/**
 * Starts a run that measures one run's best text against another's. Each text is first saved as a version, if it is not
 * one.
 */
export async function measureBoth(
  app: App,
  actor: Actor,
  {
    runNumber,
    baselineRunNumber,
    ...choice
  }: MeasureInput & Record<"runNumber" | "baselineRunNumber", number>,
): Promise<{ runNumber: number }> {
  const { db } = app;
  const [run, baseline] = await Promise.all([
    findRun(db, actor, runNumber),
    findRun(db, actor, baselineRunNumber),
  ]);
  const job = { ...choice, method: null, optimizer: null, madeByRunNumbers: [runNumber, baselineRunNumber] };
  // A choice that cannot start is refused here, before any version is saved for it.
  await previewRun(app, actor, {
    ...job,
    skillVersionId: run.skillVersionId,
    baselineVersionId: baseline.skillVersionId,
  });
  if (run.state.best.hash === baseline.state.best.hash) {
    throw new ConflictError("The two runs have the same best text, so there is no difference to measure.");
  }
  const baselineVersionId = await versionOfBest(db, actor, baseline);
  const skillVersionId = await versionOfBest(db, actor, run);
  return startRun(app, actor, { ...job, skillVersionId, baselineVersionId });
}
