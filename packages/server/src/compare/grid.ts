import type { Actor } from "../access/roles";
import type { App } from "../app";
import { remembered } from "../remembered";
import { type Grid, pageOfGrid } from "../runs/grid";
import { runJob } from "../threads/run-job";
import { aggregate, stampOfSides } from "./aggregate";
import { claimOf } from "./claim";
import { findSides } from "./sides";
import { gridSides, type RunPair } from "./these-cases";

/** The grid of two stored runs. Null unless they tried different texts under the same conditions, on some unseen case. */
export async function gridOfRuns(
  app: App,
  actor: Actor,
  { cursor, ...pair }: RunPair & { cursor: number },
): Promise<Grid | null> {
  const { db } = app;
  const sides = await findSides(db, actor, [pair.baselineRunNumber, pair.runNumber]);
  const [baseline, run] = sides;
  if (!run) return null;
  const [figures] = (await aggregate(db, sides, { show: "all", limit: 1 })).pairs;
  if (!figures) return null;
  const { obstacles, sameDocuments, sharedTargets } = claimOf(baseline, run, figures);
  // A verdict needs more cases than this test does. Its other obstacles apply to both.
  if (sameDocuments || sharedTargets.length === 0 || obstacles.some((name) => name !== "too-few"))
    return null;
  const tested = await remembered(await stampOfSides(db, sides), ["these cases", baseline.id, run.id], () =>
    runJob(app, actor, "testStoredRuns", pair),
  );
  return tested.order.length === 0 ? null : pageOfGrid(db, gridSides(baseline, run), tested, cursor);
}
