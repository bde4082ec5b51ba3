import { type Db, Prisma } from "@whetstone/db";

import { column, eachOther, pairedSql, unsharedSql } from "./paired-sql";
import type { Sides } from "./sides";

const { sql, join, raw } = Prisma;

export const FILTERS = ["regressions", "gains", "unjudged", "unshared", "all"] as const;
export type Filter = (typeof FILTERS)[number];

const IDS_NAMED = 5;

// For one transaction. With the defaults a large run's groups spill to disk, and compiling the query costs more
// than it saves. A run that has just ended has no statistics yet, and would get a nested loop.
const PLANNER = sql`SELECT set_config('work_mem', '64MB', true), set_config('jit', 'off', true),
  set_config('enable_nestloop', 'off', true)`;

/** The cases that both runs tried and that changed by the same amount. `change` is null for the unjudged. */
export type Bucket = { used: boolean; change: number | null } & Record<
  "cases" | "drafted" | "was" | "now",
  number
>;

/** Cases that one run's dataset version has and the other's lacks, with the first few ids. */
type OwnCases = { count: number; ids: string[] };

export type PairFigures = { buckets: Bucket[]; onlyInBaseline: OwnCases; onlyInRun: OwnCases };

/** `used` and `changes` have an entry for each side. */
export type ListedKey = { key: string; place: string; used: boolean[]; changes: (number | null)[] };

type Aggregate = { pairs: PairFigures[]; counts: Record<Filter, number>; page: ListedKey[] };

export type PageInput = { show: Filter; cursor?: string | undefined; limit: number };

function ownCasesSql(side: number, other: number): Prisma.Sql {
  return sql`(
    SELECT json_build_object('count', count(*),
      'ids', coalesce((array_agg(${column("id", side)} ORDER BY position))[1:${IDS_NAMED}], '{}'))
    FROM unshared WHERE ${column("id", side)} IS NOT NULL AND ${column("id", other)} IS NULL)`;
}

function pairSql(side: number): Prisma.Sql {
  const both = 1 | (1 << side);
  return sql`json_build_object(
    'buckets', ARRAY(SELECT to_json(bucket) FROM (
      SELECT used0 OR ${column("used", side)} AS used, ${column("change", side)} AS change, count(*) AS cases,
        count(*) FILTER (WHERE drafted) AS drafted,
        sum(${column("was", side)}) AS was, sum(${column("now", side)}) AS now
      FROM paired WHERE tried & ${both} = ${both} GROUP BY 1, 2 ORDER BY 1, 2
    ) bucket),
    'onlyInBaseline', ${ownCasesSql(0, side)}, 'onlyInRun', ${ownCasesSql(side, 0)})`;
}

/** Everything that the trials say, from one pass over them. The page has one row more when another follows. */
export async function aggregate(
  db: Db,
  sides: Sides,
  { show, cursor = "", limit }: PageInput,
): Promise<Aggregate> {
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
  // Cases that can bear a claim come first, each group in file order.
  const place = sql`(${join(used, " OR ")})::int::text || lpad(position::text, 7, '0') || key`;

  const [, [found]] = await db.$transaction([
    db.$queryRaw(PLANNER),
    db.$queryRaw<[Aggregate]>`
      WITH paired AS MATERIALIZED (${pairedSql(sides)}), unshared AS MATERIALIZED (${unsharedSql(sides)})
      SELECT
        json_build_array(${sides.length > 1 ? join(eachOther(sides, pairSql)) : Prisma.empty}) AS pairs,
        (SELECT to_json(counts) FROM (SELECT ${join(counts)} FROM paired) counts) AS counts,
        (SELECT coalesce(json_agg(page ORDER BY place), '[]') FROM (
          SELECT key, ${place} AS place, ARRAY[${join(used)}] AS used, ARRAY[${changes}] AS changes
          FROM paired WHERE ${conditions[show]} AND ${place} > ${cursor} ORDER BY place LIMIT ${limit + 1}
        ) page) AS page`,
  ]);
  return found;
}
