import type { Scored } from "@whetstone/core";
import { type Db, Prisma, queryDirect, type Trial } from "@whetstone/db";

import { gradeOfRow } from "../runs/queries";

type Placed = Pick<Trial, "runId" | "documentsHash" | "repeat">;
type Row = Placed & Pick<Trial, "caseId" | "model" | "score" | "rival" | "refused" | "cutOff" | "leftOut">;

/** The trials of these finished runs, with as much of their outcomes as figures need. */
export async function storedTrials(
  db: Db,
  workspaceId: string,
  runIds: readonly string[],
): Promise<(Placed & Scored)[]> {
  const rows = await queryDirect<Row>(
    db,
    Prisma.sql`
    SELECT "runId", "documentsHash", "caseId", model, repeat, score, rival, refused, "cutOff", "leftOut" FROM "Trial"
    WHERE "workspaceId" = ${workspaceId} AND "runId" = ANY (${runIds}::text[])`,
  );
  return rows.map((row) => ({
    ...row,
    outcome: row.leftOut ? { kind: "unjudged", reason: "", leftOut: true } : gradeOfRow(row),
  }));
}
