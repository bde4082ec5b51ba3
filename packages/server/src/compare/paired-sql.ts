import { Prisma } from "@whetstone/db";

import { withCopies } from "../datasets/wordings";
import { trialsSql } from "../runs/settled";
import { usedInputs } from "../runs/used-inputs";
import { type Side, type Sides, sharedTargets } from "./sides";

const { sql, join, raw } = Prisma;

/** A side's own column, such as `score0` for the baseline's. */
export const column = (name: string, side: number): Prisma.Sql => raw(`${name}${side}`);

/** Calls `make` for each side except the baseline, with its index among all the sides. */
export function eachOther<Result>(sides: Sides, make: (index: number, side: Side) => Result): Result[] {
  return sides.slice(1).map((side, index) => make(index + 1, side));
}

function sideSql(side: Side, index: number): Prisma.Sql {
  return sql`
    SELECT ${index}::int AS side, c."contentKey" COLLATE "C" AS key, c."inputKey" COLLATE "C" AS input, c.position,
      c.details->'writtenBy' IS NOT NULL AS drafted, c.question COLLATE "C" AS question, t.score, t.refused, t."cutOff",
      t."leftOut", t.work->'limit' IS NOT NULL AS limited,
      (${side.modelSlots}::int[])[array_position(${side.config.targets}::text[], t.model)] AS model
    FROM (${trialsSql(side, [side.state.best.hash])}) t
    JOIN "Case" c ON c."versionId" = ${side.datasetVersionId} AND c."caseId" = t."caseId"`;
}

/** A row for each case and model, with each side's mean over its judged repeats, and its counts of trials. */
function cellsSql(sides: Sides): Prisma.Sql {
  const figures = sides.map(
    (_, i) => sql`avg(score) FILTER (WHERE side = ${i}) AS ${column("score", i)},
      count(*) FILTER (WHERE side = ${i})::int AS ${column("trials", i)},
      count(score) FILTER (WHERE side = ${i})::int AS ${column("judged", i)},
      count(*) FILTER (WHERE refused AND side = ${i})::int AS ${column("refused", i)},
      count(*) FILTER (WHERE "cutOff" AND side = ${i})::int AS ${column("cut", i)},
      count(*) FILTER (WHERE limited AND side = ${i})::int AS ${column("limited", i)},
      count(*) FILTER (WHERE "leftOut" AND side = ${i})::int AS ${column("left", i)}`,
  );
  return sql`
    SELECT key, min(input) AS input, min(position) AS position, bit_or(1 << side) AS tried,
      min(question) FILTER (WHERE side = 0) AS question,
      bool_or(drafted) AS drafted, bool_or(score IS NULL) AS unjudged, ${join(figures)}
    FROM (${join(sides.map(sideSql), " UNION ALL ")}) trials GROUP BY key, model`;
}

/**
 * The columns that pair a side with the baseline. Runs with a target in common are paired model by model, as in a
 * verdict, so that an outage on one side cannot change the mix of models. Runs with none in common compare their means
 * over all models. Runs graded under different rules are not paired.
 */
function pairColumns([baseline]: Sides, index: number, side: Side): Prisma.Sql {
  const [score, trials, judged] = ["score", "trials", "judged"].map((name) => column(name, index));
  const where = (byModel: Prisma.Sql): Prisma.Sql => {
    if (baseline.rules !== side.rules) return sql`FILTER (WHERE false)`;
    return sharedTargets(baseline, side).length > 0 ? sql`FILTER (WHERE ${byModel})` : Prisma.empty;
  };
  const both = where(sql`score0 IS NOT NULL AND ${score} IS NOT NULL`);
  const asked = where(sql`score0 IS NOT NULL AND ${trials} > 0`);
  // How many of this side's trials would be judged if it had the same share of unjudged trials as the baseline.
  const due = sql`coalesce(${trials} * judged0 / nullif(trials0, 0)::float8, ${trials})`;
  const atWorst = sql`coalesce(${score}, 0) * ${judged} / nullif(greatest(${judged}, ${due}), 0)`;
  return sql`avg(score0) ${both} AS ${column("was", index)}, avg(${score}) ${both} AS ${column("now", index)},
    CASE WHEN bool_or(${judged} < ${due}) ${asked} THEN avg(${atWorst}) ${asked} - avg(score0) ${asked} END
      AS ${column("worst", index)}`;
}

/** Selects the inputs that a side, or a run behind it, trained or selected on, and every copy of them. */
export function usedBy({ workspaceId, makerIds }: Side): Prisma.Sql {
  return withCopies(
    workspaceId,
    sql`SELECT "inputKey" FROM (${usedInputs(workspaceId)}) used WHERE "runId" = ANY (${makerIds}::text[])`,
  );
}

/**
 * A row for each case that any side's best was tried on, by its content `key`.
 * - `tried` has a bit for each side, `unjudged` is whether any trial was, and `drafted` whether a model wrote it.
 * - `usedN` is whether side N, or a run behind it, trained or selected on the case or a copy of it.
 * - `wasN`, `nowN` and `changeN` pair side N with the baseline. The last is null unless both were judged.
 * - `worstN` is the change if what is unjudged for side N alone had scored 0, and null when nothing is.
 * - `refusedN`, `cutN`, `limitedN` and `leftN` count side N's trials that were refused, cut off, stopped at a limit or left out.
 * - `question` is shared by the baseline's cases that ask the same, and null for a case with no copy.
 */
export function pairedSql(sides: Sides): Prisma.Sql {
  const used = sides.map((side, i) => sql`input IN (${usedBy(side)}) AS ${column("used", i)}`);
  // Means of the same scores in another order can differ in their last bit, which is no change.
  const changes = eachOther(
    sides,
    (i) => sql`round((${column("now", i)} - ${column("was", i)}) * 1e12) / 1e12 AS ${column("change", i)}`,
  );
  const pairs = eachOther(sides, (i, side) => pairColumns(sides, i, side));
  const counts = sides.flatMap((_, i) =>
    ["refused", "cut", "limited", "left"].map((name) => sql`sum(${column(name, i)}) AS ${column(name, i)}`),
  );
  return sql`
    SELECT ${join([sql`*`, ...used, ...changes])} FROM (
      SELECT ${join([sql`key`, ...pairs, ...counts])}, min(question) AS question, min(input) AS input, min(position) AS position,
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
