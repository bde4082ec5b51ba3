import { type Db, Prisma } from "@whetstone/db";
import type { FoundRun } from "../runs/find";
import { IN_SECOND_ROUND, VERSION_HASH } from "../runs/second-round";
import { shownTrial } from "../runs/withheld";

/** Enough of an episode to name it and to link to it. */
export type EpisodeHeading = {
  callKey: string;
  caseId: string;
  model: string;
  /** The number of the version that it had. Null for an edit that was tried alone, or that is still being tested. */
  candidate: number | null;
  secondRound: boolean;
};

export type GradedHeading = EpisodeHeading & { repeat: number; score: number | null; leftOut: boolean };

/** The rows `t` of a run that may be shown. The table must have a `caseId`. */
export function shownRows(run: FoundRun): Prisma.Sql {
  return Prisma.sql`t."workspaceId" = ${run.workspaceId} AND t."runId" = ${run.id} AND ${shownTrial(run)}`;
}

/** The round of the row `t`, and the candidate whose documents it has. When several have them, it is the first that was kept. */
export const CANDIDATE = Prisma.sql`(
  SELECT number FROM "Candidate" WHERE "runId" = t."runId" AND hash = ${VERSION_HASH}
  ORDER BY kept DESC, number LIMIT 1) AS candidate, ${IN_SECOND_ROUND} AS "secondRound"`;

export const GRADED = Prisma.sql`t."callKey", t."caseId", t.model, t.repeat, t.score, t."leftOut", ${CANDIDATE}`;

/** Every graded episode of a case: each version, model and repeat. */
export function episodesOfCase(db: Db, run: FoundRun, caseId: string): Promise<GradedHeading[]> {
  return db.$queryRaw`
    SELECT ${GRADED} FROM "Trial" t WHERE ${shownRows(run)} AND t."caseId" = ${caseId}
    ORDER BY candidate, t.epoch, t."documentsHash", t.model, t.repeat`;
}

/** The key of a failed episode of the next case, in file order, that these documents fail. */
export async function nextFailing(
  db: Db,
  run: FoundRun,
  hash: string,
  position: number,
): Promise<string | null> {
  const [next] = await db.$queryRaw<{ callKey: string }[]>`
    SELECT "callKey" FROM (
      SELECT t."callKey", t.score, (
        SELECT position FROM "Case" WHERE "versionId" = ${run.datasetVersionId} AND "caseId" = t."caseId")
      FROM "Trial" t WHERE ${shownRows(run)} AND t."documentsHash" = ${hash} AND t.score < 1
    ) failed WHERE position > ${position} ORDER BY position, score, "callKey" LIMIT 1`;
  return next?.callKey ?? null;
}
