import { Prisma } from "@whetstone/db";

import type { FoundRun } from "./find";

// Results on sealed cases are hidden until the run is done. If they were shown as they arrived, a person could cancel a
// run that was going badly and still learn from those cases.
const isUnfinished = ({ state }: FoundRun): boolean => state.phase !== "done";

/** An SQL condition that is true when the trial `t` may be shown. */
export function shownTrial(run: FoundRun): Prisma.Sql {
  if (!isUnfinished(run)) return Prisma.sql`true`;
  // In folds, the verdict also tries cases that other searches have trained on.
  if (run.config.folds) {
    return Prisma.sql`NOT EXISTS (
      SELECT FROM "Call" tested WHERE tested."runId" = ${run.id} AND tested.key = t."callKey" AND tested.purpose = 'verdict')`;
  }
  return Prisma.sql`t."caseId" NOT IN (SELECT "caseId" FROM "RunCase" WHERE "runId" = ${run.id} AND use = 'sealed')`;
}

/** An SQL condition that is true when a row of "Call" may be shown. */
export function shownCall(run: FoundRun): Prisma.Sql {
  return isUnfinished(run) ? Prisma.sql`purpose <> 'verdict'` : Prisma.sql`true`;
}
