// Which inputs of a workspace are copies of one another, in one dataset or across several.

import type { Print } from "@whetstone/core";
import { type Db, Prisma, queryDirect, type Tx } from "@whetstone/db";

/** Tests a column against a long list of hashes. Postgres hashes such a list, and needs no statistics to do so. */
export function isAmong(column: string, keys: Iterable<string>): Prisma.Sql {
  return Prisma.sql`${Prisma.raw(`"${column}"`)} = ANY (string_to_array(${[...keys].join()}, ','))`;
}

/**
 * Selects the `inputKey` of each input in `inputs`, and of each of their copies in the workspace. A key may appear
 * twice. It groups instead of joining, because Postgres plans joins badly for rows that it has no statistics on.
 */
export function withCopies(workspaceId: string, inputs: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`
    WITH given AS MATERIALIZED (SELECT "inputKey" FROM (${inputs}) inputs), links AS MATERIALIZED (
      SELECT "inputKey", unnest(ARRAY["wordsKey", "subjectKey"]) AS key FROM "InputPrint"
      WHERE "workspaceId" = ${workspaceId} AND "hasCopy"
    ), reached AS (
      SELECT unnest(array_agg(key) FILTER (WHERE key IS NOT NULL)) AS key
      FROM (SELECT * FROM links UNION ALL SELECT "inputKey", NULL FROM given WHERE EXISTS (SELECT FROM links)) found
      GROUP BY "inputKey" HAVING bool_or(key IS NULL)
    )
    SELECT "inputKey" FROM given UNION ALL
    SELECT unnest(array_agg("inputKey") FILTER (WHERE "inputKey" IS NOT NULL))
    FROM (SELECT * FROM links UNION ALL SELECT NULL, key FROM reached) found
    GROUP BY key HAVING bool_or("inputKey" IS NULL)`;
}

/** Changes whenever `withCopies` may select other inputs. Copies are only ever added. */
export function copiesStamp(db: Db | Tx, workspaceId: string): Promise<number> {
  return db.inputPrint.count({ where: { workspaceId, hasCopy: true } });
}

const keysOf = ({ wordsKey, subjectKey }: Print): string[] => [wordsKey, subjectKey];

type StoredPrint = Print & { hasCopy: boolean };

/** Finds the workspace's stored fingerprints that share a key with one of these. */
export function relatedPrints(
  db: Db | Tx,
  workspaceId: string,
  prints: readonly Print[],
): Promise<StoredPrint[]> {
  const keys = new Set(prints.flatMap(keysOf));
  return queryDirect(
    db,
    Prisma.sql`
    SELECT "inputKey", "wordsKey", "subjectKey", "hasCopy" FROM "InputPrint"
    WHERE "workspaceId" = ${workspaceId} AND (${isAmong("wordsKey", keys)} OR ${isAmong("subjectKey", keys)})`,
  );
}

/** Like `withCopies`, but in memory, for fingerprints that may not be saved yet. */
export function addCopies(inputKeys: ReadonlySet<string>, prints: readonly Print[]): Set<string> {
  if (inputKeys.size === 0) return new Set();
  const reached = new Set(prints.filter(({ inputKey }) => inputKeys.has(inputKey)).flatMap(keysOf));
  const copies = prints.filter((print) => keysOf(print).some((key) => reached.has(key)));
  return new Set([...inputKeys, ...copies.map(({ inputKey }) => inputKey)]);
}

/** Until the transaction ends, nobody else saves prints in the workspace. It is taken after the workspace's lock. */
export async function lockPrints(tx: Tx, workspaceId: string): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${`prints ${workspaceId}`}, 0))`;
}

export async function savePrints(tx: Tx, workspaceId: string, prints: readonly Print[]): Promise<void> {
  await lockPrints(tx, workspaceId);
  const related = await relatedPrints(tx, workspaceId, prints);
  const firsts = new Map<string, string>();
  const shared = new Set<string>();
  for (const print of [...related, ...prints]) {
    for (const key of keysOf(print)) {
      if (!firsts.has(key)) firsts.set(key, print.inputKey);
      else if (firsts.get(key) !== print.inputKey) shared.add(key);
    }
  }
  const hasCopy = (print: Print): boolean => keysOf(print).some((key) => shared.has(key));
  if (related.some((print) => !print.hasCopy && hasCopy(print))) {
    await tx.$executeRaw`
      UPDATE "InputPrint" SET "hasCopy" = true WHERE "workspaceId" = ${workspaceId} AND NOT "hasCopy"
        AND (${isAmong("wordsKey", shared)} OR ${isAmong("subjectKey", shared)})`;
  }
  const nameOf = (print: Print): string => [print.inputKey, ...keysOf(print)].join();
  const known = new Set(related.map(nameOf));
  const added = known.size === 0 ? prints : prints.filter((print) => !known.has(nameOf(print)));
  const column = (read: (print: Print) => string | boolean): Prisma.Sql =>
    Prisma.sql`string_to_array(${added.map(read).join()}, ',')`;
  await tx.$executeRaw`
    INSERT INTO "InputPrint" ("workspaceId", "inputKey", "wordsKey", "subjectKey", "hasCopy")
    SELECT ${workspaceId}, * FROM unnest(
      ${column(({ inputKey }) => inputKey)}, ${column(({ wordsKey }) => wordsKey)},
      ${column(({ subjectKey }) => subjectKey)}, ${column(hasCopy)}::boolean[])`;
}
