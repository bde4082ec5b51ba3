import { type Db, Prisma } from "@whetstone/db";

import { findStoredCopies } from "../datasets/stored-copies";
import { copiesStamp } from "../datasets/wordings";
import { wholePass } from "../planner";
import { remembered, type Stamp } from "../remembered";
import { stampOf } from "../runs/find";
import { type Bucket, type Figures, figuresOf } from "./figures";
import { column, eachOther, pairedSql, unsharedSql } from "./paired-sql";
import type { Side, Sides } from "./sides";

const { sql, join, raw } = Prisma;

export const FILTERS = ["regressions", "gains", "unjudged", "unshared", "all"] as const;
export type Filter = (typeof FILTERS)[number];

const IDS_NAMED = 5;

/** How many cases one query lists for each filter. A page beyond these needs another query. */
const LISTED = 500;

/** Cases that one run's dataset version has and the other's lacks, with the first few ids. */
type OwnCases = { count: number; ids: string[] };

type Unshared = { onlyInBaseline: OwnCases; onlyInRun: OwnCases };

export type PairFigures = Figures & Unshared;

/** `used` and `changes` have an entry for each side. */
export type ListedKey = { key: string; place: string; used: boolean[]; changes: (number | null)[] };

type Aggregate = { pairs: PairFigures[]; counts: Record<Filter, number>; page: ListedKey[] };

type Pass = Omit<Aggregate, "page"> & { lists: Record<Filter, ListedKey[]> };

type PassRow = Omit<Pass, "pairs"> & { pairs: (Unshared & { buckets: Bucket[] })[] };

export type PageInput = { show: Filter; cursor?: string | undefined; limit: number };

function ownCasesSql(side: number, other: number): Prisma.Sql {
  return sql`(
    SELECT json_build_object('count', count(*),
      'ids', coalesce((array_agg(${column("id", side)} ORDER BY position))[1:${IDS_NAMED}], '{}'))
    FROM unshared WHERE ${column("id", side)} IS NOT NULL AND ${column("id", other)} IS NULL)`;
}

function pairSql([baseline]: Sides, side: number, { rules }: Side): Prisma.Sql {
  const both = 1 | (1 << side);
  return sql`json_build_object(
    'buckets', ARRAY(SELECT to_json(bucket) FROM (
      SELECT used0 OR ${column("used", side)} AS used, ${column("change", side)} AS change,
        ${column("worst", side)} AS worst, question, count(*) AS cases,
        count(*) FILTER (WHERE drafted) AS drafted,
        sum(${column("was", side)}) AS was, sum(${column("now", side)}) AS now,
        sum(refused0) AS "refusedBefore", sum(${column("refused", side)}) AS "refusedAfter",
        sum(cut0) AS "cutBefore", sum(${column("cut", side)}) AS "cutAfter",
        sum(limited0) AS "limitedBefore", sum(${column("limited", side)}) AS "limitedAfter",
        count(*) FILTER (WHERE left0 + ${column("left", side)} > 0) AS "leftOut"
      FROM paired WHERE tried & ${both} = ${both} AND ${rules === baseline.rules}::boolean
      GROUP BY 1, 2, 3, 4 ORDER BY 1, 2, 3, 4
    ) bucket),
    'onlyInBaseline', ${ownCasesSql(0, side)}, 'onlyInRun', ${ownCasesSql(side, 0)})`;
}

/** One query that computes every figure and list from the trials. The lists start after `cursor`. */
function passSql(sides: Sides, cursor: string): Prisma.Sql {
  const changes = join([sql`NULL::float8`, ...eachOther(sides, (i) => column("change", i))]);
  const used = sides.map((_, i) => column("used", i));
  const conditions: Record<Filter, Prisma.Sql> = {
    regressions: sql`least(${changes}) < 0`,
    gains: sql`greatest(${changes}) > 0`,
    unjudged: sql`unjudged`,
    unshared: sql`key IN (SELECT key FROM unshared)`,
    all: sql`true`,
  };
  const counts = FILTERS.map(
    (name) => sql`count(*) FILTER (WHERE ${conditions[name]}) AS ${raw(`"${name}"`)}`,
  );
  // Unseen cases come first, then used ones, each group in file order.
  const order = sql`${join(used, " OR ")}, position, key`;
  const place = sql`(${join(used, " OR ")})::int::text || lpad(position::text, 7, '0') || key`;
  const lists = FILTERS.map(
    (name) => sql`${name}::text, ARRAY(
      SELECT json_build_object('key', key, 'place', ${place}, 'used', ARRAY[${join(used)}], 'changes', ARRAY[${changes}])
      FROM (
        SELECT * FROM paired WHERE ${conditions[name]} ${cursor === "" ? Prisma.empty : sql`AND ${place} > ${cursor}`}
        ORDER BY ${order} LIMIT ${LISTED}
      ) listed ORDER BY ${order})`,
  );
  return sql`
    WITH paired AS MATERIALIZED (${pairedSql(sides)}), unshared AS MATERIALIZED (${unsharedSql(sides)})
    SELECT
      json_build_array(${sides.length > 1 ? join(eachOther(sides, (i, side) => pairSql(sides, i, side))) : Prisma.empty}) AS pairs,
      (SELECT to_json(counts) FROM (SELECT ${join(counts)} FROM paired) counts) AS counts,
      json_build_object(${join(lists)}) AS lists`;
}

/**
 * The cache stamp of a comparison. Finished runs never change, but rewording or copying a case can add to the inputs
 * that count as used.
 */
export async function stampOfSides(db: Db, sides: Sides): Promise<Stamp> {
  const stamps = sides.map(stampOf);
  if (stamps.includes(null)) return null;
  const where = {
    workspaceId: sides[0].workspaceId,
    runId: { in: sides.flatMap(({ makerIds }) => makerIds) },
  };
  return [...stamps, await db.spentInput.count({ where }), await copiesStamp(db, where.workspaceId)].join();
}

/** Computes the figures and one page of cases. The page has one extra row when another page follows. */
export async function aggregate(
  db: Db,
  sides: Sides,
  { show, cursor = "", limit }: PageInput,
): Promise<Aggregate> {
  await findStoredCopies(db, sides[0].workspaceId);
  const stamp = await stampOfSides(db, sides);
  const passFrom = (start: string): Promise<Pass> => {
    const query = passSql(sides, start);
    return remembered(stamp, [query.text, query.values], async () => {
      const [{ pairs, ...rest }] = await wholePass<[PassRow]>(db, query);
      return {
        ...rest,
        pairs: pairs.map(({ buckets, ...unshared }) => ({ ...unshared, ...figuresOf(buckets) })),
      };
    });
  };
  const onPage = (list: ListedKey[]): ListedKey[] =>
    list.filter(({ place }) => place > cursor).slice(0, limit + 1);
  const reaches = (list: ListedKey[]): boolean => list.length < LISTED || onPage(list).length > limit;

  const first = stamp === null ? null : await passFrom("");
  const { lists, ...figures } = first && reaches(first.lists[show]) ? first : await passFrom(cursor);
  return { ...figures, page: onPage(lists[show]) };
}
