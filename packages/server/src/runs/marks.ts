import type { JudgeDecision } from "@whetstone/core";
import type { Db } from "@whetstone/db";
import { z } from "zod";

import type { Actor } from "../access/roles";
import { recordAudit } from "../audit/record";
import { NotFoundError } from "../errors";
import { lookupField } from "../uploads/fields";
import { type FoundRun, findRun, rowsOf } from "./find";
import { countSchema, runSchema } from "./inputs";
import { shownTrial } from "./withheld";

export const markSchema = runSchema.extend({
  /** The trial's. */
  callKey: lookupField,
  /** The decision's place among the trial's, from 0. */
  position: countSchema,
  /** Null takes the mark back. */
  right: z.boolean().nullable(),
});

export type Mark = { right: boolean; by: string };

export type Agreement = Record<"decisions" | "marked" | "right", number>;

/** A decision has one mark, the latest. No score depends on it. */
export function markDecision(db: Db, actor: Actor, input: z.infer<typeof markSchema>): Promise<void> {
  const { runNumber, callKey, position, right } = input;
  return db.$transaction(async (tx) => {
    const run = await findRun(tx, actor, runNumber);
    const [trial] = await tx.$queryRaw<{ caseId: string; judgements: JudgeDecision[] | null }[]>`
      SELECT t."caseId", t.judgements FROM "Trial" t
      WHERE t."workspaceId" = ${run.workspaceId} AND t."runId" = ${run.id} AND t."callKey" = ${callKey} AND ${shownTrial(run)}`;
    if (!trial?.judgements?.[position]) throw new NotFoundError("decision");

    const where = { ...rowsOf(run), callKey, position };
    if (right === null) {
      if ((await tx.judgeMark.deleteMany({ where })).count === 0) return;
    } else {
      const mark = { right, userId: actor.userId, userName: actor.name, createdAt: new Date() };
      await tx.judgeMark.upsert({
        where: { runId_callKey_position: { runId: run.id, callKey, position } },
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
): Promise<(callKey: string, position: number) => Mark | null> {
  const rows =
    callKeys.length === 0
      ? []
      : await db.judgeMark.findMany({ where: { ...rowsOf(run), callKey: { in: callKeys } } });
  const marks = new Map(
    rows.map((row) => [`${row.callKey} ${row.position}`, { right: row.right, by: row.userName }]),
  );
  return (callKey, position) => marks.get(`${callKey} ${position}`) ?? null;
}

export async function agreementOf(db: Db, run: FoundRun): Promise<Agreement | null> {
  if (run.config.judge === null) return null;
  const [agreement] = await db.$queryRaw<Agreement[]>`
    SELECT count(*)::int AS marked, (count(*) FILTER (WHERE m."right"))::int AS "right", (
      SELECT coalesce(sum(jsonb_array_length(t.judgements)), 0)::int FROM "Trial" t
      WHERE t."workspaceId" = ${run.workspaceId} AND t."runId" = ${run.id} AND ${shownTrial(run)}
    ) AS decisions
    FROM "JudgeMark" m WHERE m."workspaceId" = ${run.workspaceId} AND m."runId" = ${run.id}`;
  return agreement ?? null;
}
