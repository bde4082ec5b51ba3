import {
  type CheckResult,
  excerpt,
  type JudgeDecision,
  judgeKey,
  otherFeedback,
  type Span,
  shownReply,
  type WorkSummary,
  withoutReasoning,
} from "@whetstone/core";
import type { Db } from "@whetstone/db";

import { retiredSuffix, trialsUnder } from "../releases/earlier-trials";
import type { FoundRun } from "./find";
import { type Mark, marksOn } from "./marks";
import { shownTrial } from "./withheld";

/** The most characters of an input or an answer that a list shows. A call's own view has the whole text. */
export const SHOWN_CHARS = 2000;
const BRIEF_CHARS = 300;

export type ShownTrial = {
  caseId: string;
  model: string;
  repeat: number;
  callKey: string;
  /** The version of the grading rules that graded it. */
  rules: number;
  /** Null when it is unjudged. */
  score: number | null;
  /** The feedback of the graders other than the judge, or why it is unjudged. */
  note: string;
  /** The reply, shortened around the part that was taken as its answer. */
  answer: string | null;
  /** That part, as a span of `answer`. */
  taken: Span | null;
  /** The start of the reply without its reasoning, for a list with little room. */
  brief: string | null;
  refused: boolean;
  cutOff: boolean;
  /** It is unjudged because its case cannot be tried here. */
  leftOut: boolean;
  /** How each check went. It is empty when the score says it all. */
  checks: CheckResult[];
  /** Null unless an agent made it. */
  work: Pick<WorkSummary, "turns" | "tokens" | "limit"> | null;
  /** The judge's last call, when it has been asked. */
  judgeCallKey: string | null;
  judgements: (JudgeDecision & { mark: Mark | null })[];
};

type Row = Omit<ShownTrial, "rules" | "brief" | "judgements" | "checks"> & {
  judgements: JudgeDecision[] | null;
  checks: CheckResult[] | null;
};

function replyOf({ answer, taken }: Row): Pick<ShownTrial, "answer" | "taken" | "brief"> {
  if (answer === null) return { answer, taken: null, brief: null };
  const shown = shownReply(answer, taken, SHOWN_CHARS);
  return {
    answer: shown.text,
    taken: shown.taken,
    brief: excerpt(withoutReasoning(answer).trim(), BRIEF_CHARS),
  };
}

/**
 * The trials of these documents on these cases, by case id. Pass earlier `rules` to get the grades
 * made under those rules.
 */
export async function trialsByCase(
  db: Db,
  run: FoundRun,
  hash: string,
  caseIds: readonly string[],
  rules = run.rules,
): Promise<(caseId: string) => ShownTrial[]> {
  const retired = rules === run.rules ? "" : retiredSuffix(rules);
  const rows = await db.$queryRaw<Row[]>`
    SELECT t."caseId", t.model, t.repeat, t."callKey", t.score, t.note,
      c.answer, t.taken, t.refused, t."cutOff", t."leftOut", t.checks, t.work,
      t.judgements, coalesce(again.key, j.key) AS "judgeCallKey"
    FROM ${trialsUnder(run, rules)} t LEFT JOIN "Call" c ON c."runId" = t."runId" AND c.key = t."callKey"
    LEFT JOIN "Call" j ON j."runId" = t."runId" AND j.key = t."callKey" || ${judgeKey("", 1) + retired}::text
    LEFT JOIN "Call" again ON again."runId" = t."runId" AND again.key = t."callKey" || ${judgeKey("", 2) + retired}::text
    WHERE t."workspaceId" = ${run.workspaceId} AND t."runId" = ${run.id} AND t."documentsHash" = ${hash}
      AND t."caseId" = ANY (${caseIds}::text[]) AND ${shownTrial(run)}
    ORDER BY t.model, t.repeat`;
  const markOf = await marksOn(
    db,
    run,
    rows.flatMap(({ callKey, judgements }) => (judgements ? [callKey] : [])),
  );
  const trials = rows.map((row) => ({
    ...row,
    ...replyOf(row),
    rules,
    checks: row.checks ?? [],
    work: row.work && { turns: row.work.turns, tokens: row.work.tokens, limit: row.work.limit },
    note: excerpt(otherFeedback(row.note, row.judgements ?? []), SHOWN_CHARS),
    judgements: (row.judgements ?? []).map((decision, at) => ({
      ...decision,
      mark: markOf(row.callKey, at, rules),
    })),
  }));
  return (caseId) => trials.filter((trial) => trial.caseId === caseId);
}
