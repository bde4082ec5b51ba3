import { Prisma } from "@whetstone/db";

import { trialsSql } from "../runs/settled";
import { usedInputs } from "../runs/used-inputs";
import { type Side, type Sides, sharedTargets } from "./sides";

const { sql, join, raw } = Prisma;

/** A side's own column, such as `score0` for the baseline's. */
export const column = (name: string, side: number): Prisma.Sql => raw(`${name}${side}`);

/** Something for each side but the baseline, by its place among all the sides. */
export function eachOther<Result>(sides: Sides, make: (index: number, side: Side) => Result): Result[] {
  return sides.slice(1).map((side, index) => make(index + 1, side));
}

function sideSql(side: Side, index: number): Prisma.Sql {
  return sql`
    SELECT ${index}::int AS side, c."contentKey" COLLATE "C" AS key, c."inputKey" COLLATE "C" AS input, c.position,
      c.details->'writtenBy' IS NOT NULL AS drafted, t.score,
      (${side.modelSlots}::int[])[array_position(${side.config.targets}::text[], t.model)] AS model
    FROM (${trialsSql(side, [side.state.best.hash])}) t
    JOIN "Case" c ON c."versionId" = ${side.datasetVersionId} AND c."caseId" = t."caseId"`;
}

/** A row for each case and model, with each side's mean over its judged repeats. */
function cellsSql(sides: Sides): Prisma.Sql {
  const scores = sides.map((_, i) => sql`avg(score) FILTER (WHERE side = ${i}) AS ${column("score", i)}`);
  return sql`
    SELECT key, min(input) AS input, min(position) AS position, bit_or(1 << side) AS tried,
      bool_or(drafted) AS drafted, bool_or(score IS NULL) AS unjudged, ${join(scores)}
    FROM (${join(sides.map(sideSql), " UNION ALL ")}) trials GROUP BY key, model`;
}

/**
 * Runs with a target in common pair by model, as a verdict does, so that an outage on one side cannot change the
 * mix. Runs with none can only set the mean of one's models against the mean of the other's.
 */
function pairColumns([baseline]: Sides, index: number, side: Side): Prisma.Sql {
  const score = column("score", index);
  const paired =
    sharedTargets(baseline, side).length > 0 ? sql`score0 IS NOT NULL AND ${score} IS NOT NULL` : sql`true`;
  return sql`avg(score0) FILTER (WHERE ${paired}) AS ${column("was", index)},
    avg(${score}) FILTER (WHERE ${paired}) AS ${column("now", index)}`;
}

/**
 * A row for each case that any side's best was tried on, by its content `key`.
 * - `tried` has a bit for each side, `unjudged` is whether any trial was, and `drafted` whether a model wrote it.
 * - `usedN` is whether side N, or a run behind it, trained or selected on the case.
 * - `wasN`, `nowN` and `changeN` pair side N with the baseline. The last is null unless both were judged.
 */
export function pairedSql(sides: Sides): Prisma.Sql {
  const used = sides.map(
    ({ workspaceId, makerIds }, i) => sql`input IN (
      SELECT "inputKey" FROM (${usedInputs(workspaceId)}) used WHERE "runId" = ANY (${makerIds}::text[])
    ) AS ${column("used", i)}`,
  );
  // Means of the same scores in another order can differ in their last bit, which is no change.
  const changes = eachOther(
    sides,
    (i) => sql`round((${column("now", i)} - ${column("was", i)}) * 1e12) / 1e12 AS ${column("change", i)}`,
  );
  const pairs = eachOther(sides, (i, side) => pairColumns(sides, i, side));
  return sql`
    SELECT ${join([sql`*`, ...used, ...changes])} FROM (
      SELECT ${join([sql`key`, ...pairs])}, min(input) AS input, min(position) AS position,
        bit_or(tried) AS tried, bool_or(drafted) AS drafted, bool_or(unjudged) AS unjudged
      FROM (${cellsSql(sides)}) cells GROUP BY key
    ) cases`;
}

/** A row for each content `key` that some side's dataset version lacks. `idN` is its case's id on side N. */
export function unsharedSql(sides: Sides): Prisma.Sql {
  const versionIds = [...new Set(sides.map(({ datasetVersionId }) => datasetVersionId))];
  const idIn = (versionId: string): Prisma.Sql =>
    sql`min("caseId" COLLATE "C") FILTER (WHERE "versionId" = ${versionId})`;
  const ids = sides.map(({ datasetVersionId }, i) => sql`${idIn(datasetVersionId)} AS ${column("id", i)}`);
  const lacking = sides.map((_, i) => sql`${column("id", i)} IS NULL`);
  return sql`
    SELECT * FROM (
      SELECT "contentKey" COLLATE "C" AS key, min(position) AS position, ${join(ids)} FROM "Case"
      WHERE ${raw(String(versionIds.length > 1))} AND "workspaceId" = ${sides[0].workspaceId}
        AND "versionId" = ANY (${versionIds}::text[])
      GROUP BY 1
    ) contents WHERE ${join(lacking, " OR ")}`;
}
