import { type Case, contentKey, hashOf, inputKey, type Questions } from "@whetstone/core";
import { type Case as CaseRow, type Db, Prisma, queryDirect, type Tx } from "@whetstone/db";

const CHUNK_CASES = 5000;
/** A dataset of very long cases must not become one very long statement. */
const CHUNK_CHARS = 4_000_000;

export function toCase(row: Pick<CaseRow, "caseId" | "input" | "details">): Case {
  return { ...(row.details as Case), id: row.caseId, input: row.input };
}

/** Sorts object keys, so that a digest does not depend on their order, which Postgres changes in stored JSON. */
function withSortedKeys(_key: string, value: unknown): unknown {
  if (value === null || typeof value !== "object" || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** A hash of everything in a case except its id. */
export function digestOf({ id: _id, ...content }: Case): string {
  return hashOf(JSON.stringify(content, withSortedKeys));
}

/** Loads a version's cases in file order. */
export async function loadCases(db: Db | Tx, workspaceId: string, versionId: string): Promise<Case[]> {
  const rows = await queryDirect<Parameters<typeof toCase>[0]>(
    db,
    Prisma.sql`
    SELECT "caseId", input, details FROM "Case"
    WHERE "workspaceId" = ${workspaceId} AND "versionId" = ${versionId} ORDER BY position`,
  );
  return rows.map(toCase);
}

type NewRow = Pick<CaseRow, "caseId" | "position" | "contentKey" | "inputKey" | "question" | "input"> & {
  details: string;
};

function* inChunks(cases: readonly Case[], questions: Questions): Generator<NewRow[]> {
  let chunk: NewRow[] = [];
  let chars = 0;
  for (const [position, testCase] of cases.entries()) {
    const { id, input, ...rest } = testCase;
    const details = JSON.stringify(rest);
    const keys = { contentKey: contentKey(testCase), inputKey: inputKey(testCase) };
    chunk.push({ caseId: id, position, input, details, question: questions.get(id) ?? null, ...keys });
    chars += input.length + details.length;
    if (chunk.length < CHUNK_CASES && chars < CHUNK_CHARS) continue;
    yield chunk;
    chunk = [];
    chars = 0;
  }
  if (chunk.length > 0) yield chunk;
}

/** Inserts cases with `unnest`, which is several times faster than `createMany`. */
export async function insertCases(
  tx: Tx,
  workspaceId: string,
  versionId: string,
  cases: readonly Case[],
  questions: Questions,
  onSaved?: (cases: number) => void,
): Promise<void> {
  let saved = 0;
  for (const rows of inChunks(cases, questions)) {
    const column = (name: keyof NewRow): (string | number | null)[] => rows.map((row) => row[name]);
    await tx.$executeRaw`
      INSERT INTO "Case"
        ("workspaceId", "versionId", "caseId", "position", "contentKey", "inputKey", "question", "input", "details")
      SELECT ${workspaceId}, ${versionId}, id, place, content_key, input_key, question, input, details::jsonb
      FROM unnest(
        ${column("caseId")}::text[], ${column("position")}::int[], ${column("contentKey")}::text[],
        ${column("inputKey")}::text[], ${column("question")}::text[], ${column("input")}::text[], ${column("details")}::text[]
      ) AS given(id, place, content_key, input_key, question, input, details)`;
    saved += rows.length;
    onSaved?.(saved);
  }
}
