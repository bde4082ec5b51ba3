import { describeLeftOut } from "@whetstone/core";
import { type Db, Prisma } from "@whetstone/db";
import { toCase } from "../datasets/cases";
import { wholePass } from "../planner";
import { remembered } from "../remembered";
import type { FoundRun } from "../runs/find";
import { IN_SECOND_ROUND } from "../runs/second-round";
import { shownRows } from "./listing";

const MOST_CASES = 50;

type LeftOutCase = { caseId: string; cause: string; callKey: string };

export type LeftOut = {
  /** How many cases have an episode that could not be run, with any version, and the first of them. */
  total: number;
  cases: LeftOutCase[];
  /** A sentence for each reason why the plan left cases out, before any was tried. */
  byPlan: string[];
};

async function leftOutByPlan(db: Db, run: FoundRun): Promise<string[]> {
  const rows = await wholePass<Parameters<typeof toCase>[0][]>(
    db,
    Prisma.sql`
    SELECT "caseId", '' AS input, details FROM "Case" c
    WHERE "workspaceId" = ${run.workspaceId} AND "versionId" = ${run.datasetVersionId}
      AND NOT EXISTS (SELECT FROM "RunCase" WHERE "runId" = ${run.id} AND "caseId" = c."caseId") ORDER BY position`,
  );
  return describeLeftOut(rows.map(toCase), run.config);
}

export async function leftOutOf(db: Db, run: FoundRun): Promise<LeftOut> {
  const rows = await db.$queryRaw<(LeftOutCase & { total: number })[]>`
    SELECT *, (count(*) OVER ())::int AS total FROM (
      SELECT DISTINCT ON (t."caseId") t."caseId", t.note AS cause, t."callKey"
      FROM "Trial" t WHERE ${shownRows(run)} AND t."leftOut" AND NOT ${IN_SECOND_ROUND}
      ORDER BY t."caseId", t.epoch, t."callKey"
    ) cases ORDER BY cause, "caseId" LIMIT ${MOST_CASES}`;
  return {
    total: rows[0]?.total ?? 0,
    cases: rows.map(({ total: _total, ...row }) => row),
    byPlan:
      run.plan.leftOut === 0 ? [] : await remembered("left out", [run.id], () => leftOutByPlan(db, run)),
  };
}
