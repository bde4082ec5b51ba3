import type { Activity, Call, CallResult, CallStart, ModelErrorKind, Role, Trial } from "@whetstone/core";
import type { Call as CallRow, Db } from "@whetstone/db";

import { type Lease, LeaseLostError } from "./lease";

export type Batch = { calls: (Call | CallStart)[]; trials: Trial[] };

function callColumns(call: Call | CallStart): Record<string, unknown> {
  if (!("result" in call)) return { ...call, status: "started" };
  const { result, ...columns } = call;
  if (result.kind === "failed") {
    return { ...columns, status: "failed", errorKind: result.errorKind, error: result.message };
  }
  const { text: answer, truncated, inputTokens, outputTokens } = result;
  return { ...columns, status: "answered", answer, truncated, inputTokens, outputTokens };
}

function trialColumns({ outcome, answer: _inItsCall, ...columns }: Trial): Record<string, unknown> {
  return outcome.kind === "judged"
    ? { ...columns, score: outcome.score, note: outcome.feedback }
    : { ...columns, note: outcome.reason };
}

/** One statement, so a batch is saved whole and under the lease, or not at all. */
export async function writeBatch(db: Db, lease: Lease, batch: Batch, callsMade: number): Promise<void> {
  const written = await db.$queryRaw<unknown[]>`
    WITH run AS (
      UPDATE "Run" SET "callsMade" = ${callsMade}
      WHERE id = ${lease.runId} AND fence = ${lease.fence} RETURNING id, "workspaceId"
    ), calls AS (
      INSERT INTO "Call" ("workspaceId", "runId", key, role, purpose, epoch, model, "caseId", "documentsHash",
        prompt, status, answer, truncated, "errorKind", error, "inputTokens", "outputTokens", "durationMs")
      SELECT run."workspaceId", run.id, c.key, c.role, c.purpose, c.epoch, c.model, c."caseId", c."documentsHash",
        c.prompt, c.status, c.answer, coalesce(c.truncated, false), c."errorKind", c.error, c."inputTokens",
        c."outputTokens", c."durationMs"
      FROM run, jsonb_populate_recordset(NULL::"Call", ${JSON.stringify(batch.calls.map(callColumns))}::jsonb) c
      ON CONFLICT ("runId", key) DO UPDATE SET epoch = excluded.epoch, status = excluded.status,
        answer = excluded.answer, truncated = excluded.truncated, "errorKind" = excluded."errorKind",
        error = excluded.error, "inputTokens" = excluded."inputTokens", "outputTokens" = excluded."outputTokens",
        "durationMs" = excluded."durationMs"
    ), trials AS (
      INSERT INTO "Trial" ("workspaceId", "runId", "documentsHash", "caseId", model, repeat, epoch, "callKey",
        score, note)
      SELECT run."workspaceId", run.id, t."documentsHash", t."caseId", t.model, t.repeat, t.epoch, t."callKey",
        t.score, t.note
      FROM run, jsonb_populate_recordset(NULL::"Trial", ${JSON.stringify(batch.trials.map(trialColumns))}::jsonb) t
      ON CONFLICT ("runId", "documentsHash", "caseId", model, repeat) DO UPDATE
        SET epoch = excluded.epoch, score = excluded.score, note = excluded.note
    )
    SELECT id FROM run`;
  if (written.length === 0) throw new LeaseLostError(lease);
}

function toCall(row: CallRow): Call {
  const { key, epoch, model, caseId, documentsHash, truncated, inputTokens, outputTokens } = row;
  const result: CallResult =
    row.answer === null
      ? { kind: "failed", errorKind: row.errorKind as ModelErrorKind, message: row.error ?? "" }
      : { kind: "answered", text: row.answer, truncated, inputTokens, outputTokens };
  const kinds = {
    role: row.role as Role,
    purpose: row.purpose as Activity,
    prompt: row.prompt as Call["prompt"],
  };
  return { key, epoch, model, caseId, documentsHash, ...kinds, result, durationMs: row.durationMs ?? 0 };
}

/** The calls that a step can come across again: those of its own epoch, and any that failed. */
export async function readCalls(db: Db, { runId, workspaceId }: Lease, epoch: number): Promise<Call[]> {
  const rows = await db.call.findMany({
    where: { runId, workspaceId, OR: [{ epoch, status: "answered" }, { status: "failed" }] },
  });
  return rows.map(toCall);
}

type TrialRow = Omit<Trial, "outcome"> & { score: number | null; note: string };

export async function readTrials(db: Db, lease: Lease, documentsHash: string): Promise<Trial[]> {
  const rows = await db.$queryRaw<TrialRow[]>`
    SELECT t."documentsHash", t."caseId", t.model, t.repeat, t.epoch, t."callKey", t.score, t.note, c.answer
    FROM "Trial" t LEFT JOIN "Call" c ON c."runId" = t."runId" AND c.key = t."callKey"
    WHERE t."workspaceId" = ${lease.workspaceId} AND t."runId" = ${lease.runId}
      AND t."documentsHash" = ${documentsHash}`;
  return rows.map(({ score, note, ...trial }) => ({
    ...trial,
    outcome: score === null ? { kind: "unjudged", reason: note } : { kind: "judged", score, feedback: note },
  }));
}
