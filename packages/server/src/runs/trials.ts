import type { Db } from "@whetstone/db";

import type { FoundRun } from "./find";
import { shownTrial } from "./withheld";

/** The most of an input or an answer that a list carries. A call's own view has all of it. */
export const SHOWN_CHARS = 2000;

export type ShownTrial = {
  caseId: string;
  model: string;
  repeat: number;
  callKey: string;
  /** Null when it is unjudged. */
  score: number | null;
  /** The grader's feedback, or why it is unjudged. */
  note: string;
  answer: string | null;
};

/** The trials of these documents on these cases, by case id. */
export async function trialsByCase(
  db: Db,
  run: FoundRun,
  hash: string,
  caseIds: readonly string[],
): Promise<(caseId: string) => ShownTrial[]> {
  const rows = await db.$queryRaw<ShownTrial[]>`
    SELECT t."caseId", t.model, t.repeat, t."callKey", t.score, left(t.note, ${SHOWN_CHARS}::int) AS note,
      CASE WHEN length(c.answer) > ${SHOWN_CHARS}::int THEN left(c.answer, ${SHOWN_CHARS}::int) || '…' ELSE c.answer END AS answer
    FROM "Trial" t LEFT JOIN "Call" c ON c."runId" = t."runId" AND c.key = t."callKey"
    WHERE t."workspaceId" = ${run.workspaceId} AND t."runId" = ${run.id} AND t."documentsHash" = ${hash}
      AND t."caseId" = ANY (${caseIds}::text[]) AND ${shownTrial(run)}
    ORDER BY t.model, t.repeat`;
  return (caseId) => rows.filter((trial) => trial.caseId === caseId);
}
