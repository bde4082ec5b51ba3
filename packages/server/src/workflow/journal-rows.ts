import {
  type Activity,
  type Call,
  type CallResult,
  type CallStart,
  type CheckResult,
  type JudgeDecision,
  type Losses,
  type ModelErrorKind,
  type Role,
  type Span,
  storableJson,
  type Trial,
  type WorkSummary,
} from "@whetstone/core";
import { type Call as CallRow, type Db, Prisma, queryDirect, type Tx } from "@whetstone/db";

import { wholePass } from "../planner";
import { HAS_EPISODE, IS_CALL } from "../runs/counted-calls";
import { type Lease, LeaseLostError } from "./lease";

/**
 * Batches are small because a cancel waits while a write locks the run's row, and Postgres
 * takes at most 256 MB of JSON.
 */
const BATCH_CHARS = 1_000_000;

/** Rows, each as JSON. */
type Batch = { calls: string[]; trials: string[] };

/** A call that has sent a request and has no result yet. Between two tries, none of its requests is in flight. */
export type OpenCall = CallStart & { inFlight: boolean };

function callColumns(call: Call | OpenCall): Record<string, unknown> {
  if (!("result" in call)) return { ...call, status: "started" };
  const { result, ...columns } = call;
  if (result.kind === "failed") {
    return { ...columns, status: "failed", errorKind: result.errorKind, error: result.message };
  }
  const {
    kind: _answered,
    text: answer,
    loaded,
    truncated,
    refused,
    inputTokens,
    outputTokens,
    cacheReadTokens: cachedTokens,
    ...rest
  } = result;
  // It travels as text, because jsonb would reorder a tool's arguments, which checks match against a pattern.
  const details = call.part || result.work ? JSON.stringify(storableJson(rest)) : undefined;
  return {
    ...columns,
    status: "answered",
    answer,
    loaded,
    truncated,
    refused,
    inputTokens,
    outputTokens,
    cachedTokens,
    details,
  };
}

function trialColumns({ outcome, answer: _inItsCall, ...columns }: Trial): Record<string, unknown> {
  if (outcome.kind === "unjudged") return { ...columns, note: outcome.reason, leftOut: outcome.leftOut };
  const { kind: _judged, feedback, ...graded } = outcome;
  return { ...columns, ...storableJson({ ...graded, note: feedback }) };
}

/** Calls come first, so that no trial is saved without its answer. */
export function* inBatches(calls: readonly (Call | OpenCall)[], trials: readonly Trial[]): Generator<Batch> {
  let batch: Batch = { calls: [], trials: [] };
  let chars = 0;
  for (const item of [...calls, ...trials]) {
    const row = JSON.stringify("outcome" in item ? trialColumns(item) : callColumns(item));
    batch["outcome" in item ? "trials" : "calls"].push(row);
    chars += row.length;
    if (chars < BATCH_CHARS) continue;
    yield batch;
    batch = { calls: [], trials: [] };
    chars = 0;
  }
  if (chars > 0) yield batch;
}

/** One statement, so a batch is saved whole and under the lease, or not at all. */
export async function writeBatch(
  db: Db,
  lease: Lease,
  batch: Batch,
  { callsMade, lost }: { callsMade: number; lost: Losses },
): Promise<void> {
  const written = await queryDirect(
    db,
    Prisma.sql`
    WITH run AS (
      UPDATE "Run" SET "callsMade" = ${callsMade}, "callsLost" = ${lost.interrupted}, "lostUsd" = ${lost.usd},
        "requestsTimedOut" = ${lost.timedOut}, "requestsDropped" = ${lost.dropped}
      WHERE id = ${lease.runId} AND fence = ${lease.fence} RETURNING id, "workspaceId"
    ), calls AS (
      INSERT INTO "Call" ("workspaceId", "runId", key, role, purpose, epoch, model, "caseId", "documentsHash",
        prompt, status, answer, loaded, truncated, "errorKind", error, "inputTokens", "outputTokens", "durationMs",
        "cachedTokens", "reservedUsd", "costUsd", refused, "inFlight", part, details)
      SELECT run."workspaceId", run.id, c.key, c.role, c.purpose, c.epoch, c.model, c."caseId", c."documentsHash",
        c.prompt, c.status, c.answer, c.loaded, coalesce(c.truncated, false), c."errorKind", c.error, c."inputTokens",
        c."outputTokens", c."durationMs", c."cachedTokens", c."reservedUsd", c."costUsd", coalesce(c.refused, false),
        coalesce(c."inFlight", false), c.part, (c.details #>> '{}')::json
      FROM run, jsonb_populate_recordset(NULL::"Call", ${`[${batch.calls.join()}]`}::jsonb) c
      ON CONFLICT ("runId", key) DO UPDATE SET epoch = excluded.epoch, status = excluded.status,
        answer = excluded.answer, loaded = excluded.loaded, truncated = excluded.truncated, "errorKind" = excluded."errorKind",
        error = excluded.error, "inputTokens" = excluded."inputTokens", "outputTokens" = excluded."outputTokens",
        "durationMs" = excluded."durationMs", "cachedTokens" = excluded."cachedTokens", "costUsd" = excluded."costUsd",
        refused = excluded.refused, "reservedUsd" = excluded."reservedUsd", "inFlight" = excluded."inFlight",
        details = excluded.details
    ), trials AS (
      INSERT INTO "Trial" ("workspaceId", "runId", "documentsHash", "caseId", model, repeat, epoch, "callKey",
        score, note, rival, judgements, refused, "cutOff", taken, checks, work, "leftOut")
      SELECT run."workspaceId", run.id, t."documentsHash", t."caseId", t.model, t.repeat, t.epoch, t."callKey",
        t.score, t.note, t.rival, t.judgements, coalesce(t.refused, false), coalesce(t."cutOff", false), t.taken,
        t.checks, t.work, coalesce(t."leftOut", false)
      FROM run, jsonb_populate_recordset(NULL::"Trial", ${`[${batch.trials.join()}]`}::jsonb) t
      ON CONFLICT ("runId", "documentsHash", "caseId", model, repeat) DO UPDATE
        SET epoch = excluded.epoch, score = excluded.score, note = excluded.note, rival = excluded.rival,
          judgements = excluded.judgements, refused = excluded.refused, "cutOff" = excluded."cutOff", taken = excluded.taken,
          checks = excluded.checks, work = excluded.work, "leftOut" = excluded."leftOut"
    )
    SELECT id FROM run`,
  );
  if (written.length === 0) throw new LeaseLostError(lease);
}

export function toCall(row: CallRow): Call {
  const { key, epoch, model, caseId, documentsHash, truncated, inputTokens, outputTokens } = row;
  const loaded = row.loaded === null ? {} : { loaded: row.loaded as string[] };
  const result: CallResult =
    row.answer === null
      ? { kind: "failed", errorKind: row.errorKind as ModelErrorKind, message: row.error ?? "" }
      : {
          ...(row.details as object | null),
          kind: "answered",
          text: row.answer,
          ...loaded,
          truncated,
          ...(row.refused && { refused: true }),
          inputTokens,
          outputTokens,
          cacheReadTokens: row.cachedTokens ?? undefined,
        };
  const kinds = {
    role: row.role as Role,
    purpose: row.purpose as Activity,
    prompt: row.prompt as Call["prompt"],
    ...(row.part !== null && { part: row.part as Call["part"] }),
  };
  const money = { reservedUsd: row.reservedUsd, costUsd: row.costUsd };
  return {
    key,
    epoch,
    model,
    caseId,
    documentsHash,
    ...kinds,
    ...money,
    result,
    durationMs: row.durationMs ?? 0,
  };
}

/**
 * The calls that a step may need to replay: those of a case with no judged trial, and any other that failed or is of the
 * step's own epoch. An episode that has an answer is replayed whole, so its turns are left out.
 */
export async function readCalls(db: Db, { runId, workspaceId }: Lease, epoch: number): Promise<Call[]> {
  const rows = await wholePass<CallRow[]>(
    db,
    Prisma.sql`
    SELECT c.* FROM "Call" c LEFT JOIN "Trial" t ON t."runId" = ${runId} AND t."callKey" = split_part(c.key, ':', 1)
      AND t.score IS NOT NULL
    WHERE c."workspaceId" = ${workspaceId} AND c."runId" = ${runId} AND c.status <> 'started'
      AND t."callKey" IS NULL AND (c."caseId" IS NOT NULL OR c.status = 'failed' OR c.epoch = ${epoch})
      AND (c.part IS DISTINCT FROM 'turn' OR NOT ${HAS_EPISODE})`,
  );
  return rows.map(toCall);
}

/** The totals that a `Ledger` starts from. */
export type Spent = { usd: number; overruns: [model: string, usd: number][] };

/** What the run has spent. An answer whose tokens the provider did not count is charged at its reservation. */
export async function readSpent(
  db: Db | Tx,
  { runId, workspaceId }: Pick<Lease, "runId" | "workspaceId">,
): Promise<Spent> {
  const rows = await db.$queryRaw<{ model: string; usd: number; overrunUsd: number }[]>`
    SELECT model, sum(coalesce("costUsd", "reservedUsd")) AS usd,
      coalesce(max("costUsd") FILTER (WHERE "costUsd" > "reservedUsd"), 0) AS "overrunUsd" FROM "Call"
    WHERE "workspaceId" = ${workspaceId} AND "runId" = ${runId} AND status = 'answered' AND ${IS_CALL}
    GROUP BY model ORDER BY model`;
  return {
    usd: rows.reduce((sum, { usd }) => sum + usd, 0),
    overruns: rows.map(({ model, overrunUsd }) => [model, overrunUsd]),
  };
}

type TrialRow = Omit<Trial, "outcome"> & {
  score: number | null;
  note: string;
  rival: string | null;
  judgements: JudgeDecision[] | null;
  refused: boolean;
  cutOff: boolean;
  taken: Span | null;
  checks: CheckResult[] | null;
  work: WorkSummary | null;
  leftOut: boolean;
};

function toTrial(row: TrialRow): Trial {
  const { score, note, rival, judgements, refused, cutOff, taken, checks, work, leftOut, ...trial } = row;
  if (score === null)
    return { ...trial, outcome: { kind: "unjudged", reason: note, ...(leftOut && { leftOut }) } };
  return {
    ...trial,
    outcome: {
      kind: "judged",
      score,
      feedback: note,
      ...(rival === null ? {} : { rival }),
      ...(judgements && { judgements }),
      ...(refused && { refused }),
      ...(cutOff && { cutOff }),
      ...(taken && { taken }),
      ...(checks && { checks }),
      ...(work && { work }),
    },
  };
}

/** A run's trials: those of one set of documents, or else all. */
export async function readTrials(
  db: Db,
  { runId, workspaceId }: Pick<Lease, "runId" | "workspaceId">,
  documentsHash?: string,
): Promise<Trial[]> {
  const rows = await wholePass<TrialRow[]>(
    db,
    Prisma.sql`
    SELECT t."documentsHash", t."caseId", t.model, t.repeat, t.epoch, t."callKey", t.score, t.note, t.rival, c.answer,
      t.judgements, t.refused, t."cutOff", t.taken, t.checks, t.work, t."leftOut"
    FROM "Trial" t LEFT JOIN "Call" c ON c."runId" = t."runId" AND c.key = t."callKey"
    WHERE t."workspaceId" = ${workspaceId} AND t."runId" = ${runId}
      ${documentsHash === undefined ? Prisma.empty : Prisma.sql`AND t."documentsHash" = ${documentsHash}`}
    ORDER BY t.model, t.repeat`,
  );
  return rows.map(toTrial);
}
