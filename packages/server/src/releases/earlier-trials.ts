import { Prisma } from "@whetstone/db";

import type { FoundRun } from "../runs/find";

/** The suffix for the key of a call that was made under these earlier rules, so that the call is not replayed. */
export const retiredSuffix = (rules: number): string => `:rules:${rules}`;

/** The table of a run's trials as these rules graded them. Its rows have the columns of "Trial" in either case. */
export function trialsUnder(run: FoundRun, rules: number): Prisma.Sql {
  if (rules === run.rules) return Prisma.sql`"Trial"`;
  return Prisma.sql`(
    SELECT *, NULL::text AS rival, false AS refused, false AS "cutOff", NULL::jsonb AS taken,
      NULL::jsonb AS checks, NULL::jsonb AS work, false AS "leftOut"
    FROM "EarlierTrial" WHERE rules = ${rules})`;
}
