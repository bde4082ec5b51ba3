import { secondRoundHash } from "@whetstone/core";
import { Prisma } from "@whetstone/db";

const SUFFIX = secondRoundHash("");

/** The hash of the version that a trial or a call had, in either round. */
export const versionHash = (hash: string): string => hash.replace(SUFFIX, "");

/** The same in SQL, for the row `t`. */
export const VERSION_HASH = Prisma.sql`replace(t."documentsHash", ${SUFFIX}::text, '')`;

/** Whether the row `t` is of a comparison's second round, which counts in calls and cost and in no other figure. */
export const IN_SECOND_ROUND = Prisma.sql`(strpos(t."documentsHash", ${SUFFIX}::text) > 0)`;

/** A Prisma filter for the trials that figures count. */
export const FIRST_ROUND = { NOT: { documentsHash: { endsWith: SUFFIX } } };
