import { Prisma } from "@whetstone/db";

import type { FoundRun } from "./find";

// Only the verdict tries sealed cases. Were its results shown as they came, a person could cancel a run that
// was going badly, and learn from the cases all the same.
const isUnfinished = ({ state }: FoundRun): boolean => state.phase !== "done";

/** A condition on a trial `t`. */
export function shownTrial(run: FoundRun): Prisma.Sql {
  if (!isUnfinished(run)) return Prisma.sql`true`;
  return Prisma.sql`t."caseId" NOT IN (SELECT "caseId" FROM "RunCase" WHERE "runId" = ${run.id} AND use = 'sealed')`;
}

/** A condition on a row of "Call". */
export function shownCall(run: FoundRun): Prisma.Sql {
  return isUnfinished(run) ? Prisma.sql`purpose <> 'verdict'` : Prisma.sql`true`;
}
