import { limitReached, type OnTheseCases, onTheseCases, type TwoSides } from "@whetstone/core";
import { type Db, Prisma } from "@whetstone/db";

import type { Actor } from "../access/roles";
import { wholePass } from "../planner";
import { type CasePair, type GridSide, inGridOrder, type Moved } from "../runs/grid";
import { trialsSql } from "../runs/settled";
import { findSides, type Side, usedBy } from "./sides";

const { sql } = Prisma;

export type RunPair = Record<"runNumber" | "baselineRunNumber", number>;

/** The tries that two runs have in common: those of their shared targets, up to the lower number of repeats. */
export function gridSides(baseline: Side, run: Side): Record<"before" | "after", GridSide> {
  const shared = run.modelSlots.filter((slot) => baseline.modelSlots.includes(slot));
  const side = (own: Side): GridSide => ({
    run: own,
    hash: own.state.best.hash,
    models: shared.flatMap((slot) => own.config.targets[own.modelSlots.indexOf(slot)] ?? []),
    repeats: Math.min(baseline.config.repeats, run.config.repeats),
  });
  return { before: side(baseline), after: side(run) };
}

/** A row for each case that the side tried. Identical cases are numbered, so that each pairs with one other. */
function triedSql({ run, hash, models, repeats }: GridSide): Prisma.Sql {
  return sql`
    SELECT c."caseId" AS id, c."contentKey" AS key, c."inputKey" COLLATE "C" AS input, c.position, t.mean, t.tries,
      row_number() OVER (PARTITION BY c."contentKey" ORDER BY c.position) AS copy
    FROM (
      SELECT "caseId", avg(score) AS mean,
        json_agg(json_build_array(array_position(${models}::text[], model), score)) AS tries
      FROM (${trialsSql(run, [hash])}) t WHERE model = ANY (${models}::text[]) AND repeat < ${repeats} GROUP BY "caseId"
    ) t JOIN "Case" c ON c."versionId" = ${run.datasetVersionId} AND c."caseId" = t."caseId"`;
}

type Tries = [model: number, score: number | null][];

const scored = (caseId: string, tries: Tries): TwoSides["after"] =>
  tries.map(([model, score]) => ({
    caseId,
    model: String(model),
    outcome: score === null ? { kind: "unjudged", reason: "" } : { kind: "judged", score, feedback: "" },
  }));

/**
 * Tests two runs' best texts on the cases that both tried, and that neither was trained or selected on. It reads a
 * score for every trial, so it runs as a job.
 */
export async function testStoredRuns(
  db: Db,
  actor: Actor,
  { runNumber, baselineRunNumber }: RunPair,
): Promise<{ result: OnTheseCases; order: CasePair[] }> {
  const [baseline, run = baseline] = await findSides(db, actor, [baselineRunNumber, runNumber]);
  const sides = gridSides(baseline, run);
  const rows = await wholePass<(Moved & Record<"was" | "now", Tries>)[]>(
    db,
    sql`
    SELECT b.id AS before, a.id AS after, a.mean - b.mean AS change, b.tries AS was, a.tries AS now
    FROM (${triedSql(sides.before)}) b JOIN (${triedSql(sides.after)}) a USING (key, copy)
    WHERE NOT EXISTS (SELECT FROM (${usedBy(baseline)}) used (input) WHERE used.input = a.input)
      AND NOT EXISTS (SELECT FROM (${usedBy(run)}) used (input) WHERE used.input = a.input)
    ORDER BY a.position`,
  );
  const result = onTheseCases({
    first: {
      before: rows.flatMap(({ after, was }) => scored(after, was)),
      after: rows.flatMap(({ after, now }) => scored(after, now)),
    },
    complete: [baseline, run].every(({ method, state }) => method !== null || limitReached(state) === null),
  });
  return { result, order: inGridOrder(rows, result) };
}
