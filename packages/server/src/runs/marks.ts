import type { JudgeDecision } from "@whetstone/core";
import type { Db } from "@whetstone/db";
import { z } from "zod";
import type { Actor } from "../access/roles";
import { recordAudit } from "../audit/record";
import { NotFoundError } from "../errors";
import { trialsUnder } from "../releases/earlier-trials";
import { lookupField } from "../uploads/fields";
import { type FoundRun, findRun, rowsOf } from "./find";
import { countSchema, runSchema } from "./inputs";
import { IN_SECOND_ROUND } from "./second-round";
import { shownTrial } from "./withheld";

export const markSchema = runSchema.extend({
  /** The call key of the trial. */
  callKey: lookupField,
  /** The index of the decision among the trial's decisions, from 0. */
  position: countSchema,
  /** The version of the grading rules that the decision was made under. The default is the run's. */
  rules: countSchema.optional(),
  /** Null removes the mark. */
  right: z.boolean().nullable(),
});

export type Mark = { right: boolean; by: string };

export type Agreement = Record<"decisions" | "marked" | "right", number> & {
  /** The marks on decisions made before the run went on under newer grading rules. They are in no other count. */
  earlier: Record<"marked" | "right", number>;
};

/** Records whether a person thinks that the judge was right. A new mark replaces the old one, and changes no score. */
export function markDecision(db: Db, actor: Actor, input: z.infer<typeof markSchema>): Promise<void> {
  const { runNumber, callKey, position, right } = input;
  return db.$transaction(async (tx) => {
    const run = await findRun(tx, actor, runNumber);
    const { rules = run.rules } = input;
    const [trial] = await tx.$queryRaw<{ caseId: string; judgements: JudgeDecision[] | null }[]>`
      SELECT t."caseId", t.judgements FROM ${trialsUnder(run, rules)} t
      WHERE t."workspaceId" = ${run.workspaceId} AND t."runId" = ${run.id} AND t."callKey" = ${callKey} AND ${shownTrial(run)}`;
    if (!trial?.judgements?.[position]) throw new NotFoundError("decision");

    const where = { ...rowsOf(run), callKey, position, rules };
    if (right === null) {
      if ((await tx.judgeMark.deleteMany({ where })).count === 0) return;
    } else {
      const mark = { right, userId: actor.userId, userName: actor.name, createdAt: new Date() };
      await tx.judgeMark.upsert({
        where: { runId_callKey_position_rules: { runId: run.id, callKey, position, rules } },
        create: { ...where, ...mark },
        update: mark,
      });
    }
    const details = { number: runNumber, caseId: trial.caseId, position, right };
    await recordAudit(tx, actor, { action: "run.mark", targetId: run.id, details });
  });
}

/** The marks on these trials' decisions. */
export async function marksOn(
  db: Db,
  run: FoundRun,
  callKeys: string[],
): Promise<(callKey: string, position: number, rules: number) => Mark | null> {
  const rows =
    callKeys.length === 0
      ? []
      : await db.judgeMark.findMany({ where: { ...rowsOf(run), callKey: { in: callKeys } } });
  const marks = new Map(
    rows.map((row) => [
      `${row.callKey} ${row.position} ${row.rules}`,
      { right: row.right, by: row.userName },
    ]),
  );
  return (callKey, position, rules) => marks.get(`${callKey} ${position} ${rules}`) ?? null;
}

export async function agreementOf(db: Db, run: FoundRun): Promise<Agreement | null> {
  if (run.config.judge === null) return null;
  const [agreement] = await db.$queryRaw<Agreement[]>`
    SELECT (count(*) FILTER (WHERE current))::int AS marked, (count(*) FILTER (WHERE current AND m."right"))::int AS "right",
    json_build_object('marked', count(*) FILTER (WHERE NOT current),
      'right', count(*) FILTER (WHERE NOT current AND m."right")) AS earlier, (
      SELECT coalesce(sum(jsonb_array_length(t.judgements)), 0)::int FROM "Trial" t
      WHERE t."workspaceId" = ${run.workspaceId} AND t."runId" = ${run.id} AND ${shownTrial(run)} AND NOT ${IN_SECOND_ROUND}
    ) AS decisions
    FROM "JudgeMark" m, LATERAL (SELECT m.rules = ${run.rules} AS current) mark
    WHERE m."workspaceId" = ${run.workspaceId} AND m."runId" = ${run.id}`;
  return agreement ?? null;
}
