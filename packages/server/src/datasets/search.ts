// Searches a dataset version in memory. Postgres takes a quarter of a second to search 100,000 cases in any letter case,
// and an index for that needs an extension.

import { type Db, Prisma, queryDirect } from "@whetstone/db";
import { LRUCache } from "lru-cache";

/** A version is read and kept in blocks of this many cases, so that other requests are answered in between. */
const BLOCK_CASES = 5000;
const MOST_CHARS = 64_000_000;

/** The keys whose values are our own words, such as a grader's name. They would match every case. */
const OUR_KEYS = new Set(["checks", "context", "files", "grader", "hash", "mocks", "mode", "role", "split"]);

/** No stored text and no search holds this character, so a match never spans two texts. */
const BETWEEN = "\0";

/** The lists are in file order. A text has all that people wrote in a case, in capitals. */
type Block = { ids: string[]; texts: string[] };

const blocks = new LRUCache<string, Block>({
  maxSize: MOST_CHARS,
  sizeCalculation: ({ ids, texts }) => [...ids, ...texts].reduce((chars, text) => chars + text.length, 1),
});

/** The texts in a part of a case's details that people wrote. `isWritten` says that all of this part is. */
function writtenIn(value: unknown, isWritten = false): string[] {
  if (typeof value === "string") return isWritten ? [value] : [];
  if (value === null || typeof value !== "object") return [];
  if (Array.isArray(value)) return value.flatMap((item) => writtenIn(item, isWritten));
  return Object.entries(value).flatMap(([key, item]) => writtenIn(item, isWritten || !OUR_KEYS.has(key)));
}

async function blockFrom(db: Db, workspaceId: string, versionId: string, first: number): Promise<Block> {
  const key = `${versionId} ${first}`;
  const known = blocks.get(key);
  if (known) return known;
  const rows = await queryDirect<{ id: string; position: number; input: string; details: string }>(
    db,
    Prisma.sql`
    SELECT "caseId" AS id, position, input, details::text FROM "Case"
    WHERE "workspaceId" = ${workspaceId} AND "versionId" = ${versionId}
      AND position >= ${first} AND position < ${first + BLOCK_CASES} ORDER BY position`,
  );
  // Cases with the same label often have the same details.
  const written = new Map<string, string>();
  const block: Block = { ids: [], texts: [] };
  for (const { id, position, input, details } of rows) {
    if (!written.has(details)) written.set(details, writtenIn(JSON.parse(details)).join(BETWEEN));
    block.ids[position - first] = id;
    // Unlike its small letter, a letter's capital does not depend on its place in a word.
    block.texts[position - first] = `${input}${BETWEEN}${written.get(details)}`.toUpperCase();
  }
  blocks.set(key, block);
  return block;
}

/** Of the cases at these ascending positions, finds those that have `search` as their id, or in their text in any letter case. */
export async function searchCases(
  db: Db,
  { workspaceId, versionId }: { workspaceId: string; versionId: string },
  positions: readonly number[],
  search: string,
): Promise<number[]> {
  const wanted = search.toUpperCase();
  const found: number[] = [];
  let first = -BLOCK_CASES;
  let block: Block = { ids: [], texts: [] };
  for (const position of positions) {
    if (position >= first + BLOCK_CASES) {
      first = position - (position % BLOCK_CASES);
      block = await blockFrom(db, workspaceId, versionId, first);
    }
    const index = position - first;
    if (block.texts[index]?.includes(wanted) || block.ids[index] === search) found.push(position);
  }
  return found;
}
