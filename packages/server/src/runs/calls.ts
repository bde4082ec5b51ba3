import {
  applyEdits,
  type Call,
  type Documents,
  type EpochRecord,
  evaluatorFor,
  type ToolCall,
  TURN_MARK,
} from "@whetstone/core";
import { type Call as CallRow, type Db, Prisma } from "@whetstone/db";
import { z } from "zod";
import { toCase } from "../datasets/cases";
import { rememberedRows } from "../remembered";
import { IS_CALL } from "./counted-calls";
import { type FoundRun, rowsOf, stampOf } from "./find";
import { countSchema, pageSizeSchema, runSchema } from "./inputs";
import { rivalRows } from "./rival-cases";
import { versionHash } from "./second-round";
import { shownCall } from "./withheld";

export const callsSchema = runSchema.extend({
  role: z.enum(["target", "optimizer", "judge"]).optional(),
  status: z.enum(["started", "answered", "failed"]).optional(),
  /** The verdict's calls belong to no epoch. */
  epoch: z.union([countSchema, z.literal("verdict")]).optional(),
  cursor: z.number().int().min(0).optional(),
  limit: pageSizeSchema,
});

type CallFacts = Pick<Call, "key" | "role" | "purpose" | "epoch" | "model" | "caseId"> &
  Pick<
    CallRow,
    | "status"
    | "truncated"
    | "error"
    | "inputTokens"
    | "outputTokens"
    | "cachedTokens"
    | "costUsd"
    | "durationMs"
    | "startedAt"
  > & {
    /** For a probe that was answered: the skills that it loaded, in order. */
    loaded: string[] | null;
    /** `turn` for one call of an agent. An `episode` is not a call, so it is not listed, but it can be opened. */
    part: NonNullable<Call["part"]> | null;
  };

const FACTS = Prisma.sql`key, role, purpose, epoch, model, "caseId", status::text, truncated, error, loaded, part,
  "inputTokens", "outputTokens", "cachedTokens", "costUsd", "durationMs", "startedAt"`;

/** A call's answer. For a turn that only calls tools, it is those calls. */
const SAID = Prisma.sql`CASE WHEN part = 'turn' AND answer = '' THEN coalesce((
    SELECT string_agg(concat(made->>'name', ' ', made->>'input'), ', ') FROM json_array_elements(details->'calls') made
  ), '') ELSE answer END`;

export type ListedCall = CallFacts & { answerStart: string | null };

export async function listCalls(
  db: Db,
  run: FoundRun,
  input: z.infer<typeof callsSchema>,
): Promise<{ items: ListedCall[]; total: number; nextCursor: number | null }> {
  const { role, status, epoch, cursor = 0, limit } = input;
  const from = Prisma.sql`FROM "Call" WHERE "workspaceId" = ${run.workspaceId} AND "runId" = ${run.id} AND ${shownCall(run)}
    AND ${IS_CALL} ${role ? Prisma.sql`AND role = ${role}` : Prisma.empty}
    ${status ? Prisma.sql`AND status::text = ${status}` : Prisma.empty}
    ${epoch === "verdict" ? Prisma.sql`AND purpose = 'verdict'` : Prisma.empty}
    ${typeof epoch === "number" ? Prisma.sql`AND epoch = ${epoch} AND purpose <> 'verdict'` : Prisma.empty}`;
  const [rows, [counted]] = await Promise.all([
    db.$queryRaw<(ListedCall & { id: bigint })[]>`
      SELECT id, ${FACTS}, left(${SAID}, 200) AS "answerStart" ${from} AND id > ${cursor} ORDER BY id LIMIT ${limit + 1}`,
    rememberedRows<{ total: number }[]>(db, stampOf(run), Prisma.sql`SELECT count(*)::int AS total ${from}`),
  ]);
  return {
    items: rows.slice(0, limit).map(({ id: _cursor, ...call }) => call),
    total: counted?.total ?? 0,
    nextCursor: rows.length > limit ? Number(rows[limit - 1]?.id) : null,
  };
}

type Stored = Pick<Call, "prompt" | "documentsHash"> & {
  answer: string | null;
  /** For an agent's turn: the tools that it called. */
  toolCalls: ToolCall[] | null;
};

/** The documents of a candidate, or of edits that were tried before a race. Null while their epoch is under way. */
async function documentsOf(
  db: Db,
  run: FoundRun,
  { documentsHash, epoch }: CallFacts & Stored,
): Promise<Documents | null> {
  const ofCandidate = async (hash: string): Promise<Documents | null> =>
    ((await db.candidate.findFirst({ where: { ...rowsOf(run), hash } }))?.documents as
      | Documents
      | undefined) ?? null;
  const documents = await ofCandidate(versionHash(documentsHash));
  if (documents) return documents;
  const record = (await db.epoch.findFirst({ where: { ...rowsOf(run), number: epoch } }))?.record as
    | EpochRecord
    | undefined;
  const edit = record?.screenings.find(({ hash }) => hash === documentsHash)?.edit;
  const edits = edit
    ? [edit]
    : record?.versions?.[documentsHash]?.flatMap((place) => record.proposed[place] ?? []);
  const parent = record && edits && (await ofCandidate(record.parentHash));
  return parent
    ? applyEdits(
        parent,
        edits,
        edits.map(({ target }) => target),
      ).documents
    : null;
}

/** A target's prompt is not stored. It is made again from its documents and its case. */
async function targetPrompt(
  db: Db,
  run: FoundRun,
  call: CallFacts & Stored,
  caseId: string,
): Promise<Call["prompt"]> {
  const [documents, row] = await Promise.all([
    documentsOf(db, run, call),
    rivalRows(run).find((each) => each.caseId === caseId) ??
      db.case.findFirst({ where: { workspaceId: run.workspaceId, versionId: run.datasetVersionId, caseId } }),
  ]);
  if (!documents || !row) return null;
  const { system, messages } = evaluatorFor(run.config, []).prompt(documents, toCase(row));
  return { system, messages };
}

/**
 * One call in full, or null when it was dropped by a cancel or a resume. The prompt is null until the gate has decided
 * on the call's candidate. It is always null for an agent, whose prompt is its episode so far.
 */
export async function getCall(
  db: Db,
  run: FoundRun,
  key: string,
): Promise<(CallFacts & Omit<Stored, "documentsHash"> & { episodeKey: string | null }) | null> {
  const [row] = await db.$queryRaw<(CallFacts & Stored)[]>`
    SELECT ${FACTS}, answer, prompt, "documentsHash", CASE WHEN part = 'turn' THEN details->'calls' END AS "toolCalls"
    FROM "Call"
    WHERE "workspaceId" = ${run.workspaceId} AND "runId" = ${run.id} AND key = ${key} AND ${shownCall(run)}`;
  if (!row) return null;
  const { documentsHash: _hash, ...facts } = row;
  const ofTrial = row.part === "turn" ? key.slice(0, key.lastIndexOf(TURN_MARK)) : key;
  const call = {
    ...facts,
    episodeKey: row.role === "target" && run.config.harness === "agent" ? ofTrial : null,
  };
  return call.caseId === null || call.role === "judge" || run.config.harness === "agent"
    ? call
    : { ...call, prompt: await targetPrompt(db, run, row, call.caseId) };
}
