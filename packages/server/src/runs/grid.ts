import { excerpt, type GridRow, gridOf, type OnTheseCases, secondRoundHash } from "@whetstone/core";
import { type Db, Prisma } from "@whetstone/db";

import { toCase } from "../datasets/cases";
import { rememberedRows } from "../remembered";
import { type FoundRun, stampOf } from "./find";
import { countSchema, runSchema } from "./inputs";
import { trialsSql } from "./settled";
import { type ShownTrial, trialsByCase } from "./trials";

const PAGE_CASES = 15;
const INPUT_CHARS = 300;

/** `cursor` is how many cases come before the page. */
export const gridSchema = runSchema.extend({ cursor: countSchema.default(0) });

type SideName = "before" | "after";

/** One version's trials in a run. `models` are the targets that count, in the same order on both sides. */
export type GridSide = { run: FoundRun; hash: string; models: string[]; repeats: number };

/** A case's id on each side. */
export type CasePair = Record<SideName, string>;

type Try = Pick<ShownTrial, "callKey" | "model" | "score">;

type Row = Omit<GridRow, SideName> & Record<SideName, Record<"first" | "second", Try[]>>;

/** The test on these cases, with a page of the cases by version. */
export type Grid = {
  result: OnTheseCases;
  /** The run that holds each side's tries. */
  runs: Record<SideName, { number: number; hasAgent: boolean }>;
  items: Row[];
  total: number;
  nextCursor: number | null;
};

type Scored = Parameters<typeof gridOf>[1]["first"]["before"][number];

function toScored({ caseId, model, score, checks, judgements, refused }: ShownTrial): Scored {
  if (score === null) return { caseId, model, outcome: { kind: "unjudged", reason: "" } };
  const details = {
    ...(checks.length > 0 && { checks }),
    ...(judgements.length > 0 && { judgements }),
    ...(refused && { refused }),
  };
  return { caseId, model, outcome: { kind: "judged", score, feedback: "", ...details } };
}

/** One side's tries of these cases in each round, under the ids that the cases have on the `after` side. */
async function roundsOf(
  db: Db,
  { run, hash, models, repeats }: GridSide,
  name: SideName,
  pairs: readonly CasePair[],
  { rounds }: OnTheseCases,
): Promise<Record<"first" | "second", ShownTrial[]>> {
  const ids = pairs.map((pair) => pair[name]);
  const read = async (stored: string): Promise<ShownTrial[]> => {
    const trialsOf = await trialsByCase(db, run, stored, ids);
    return pairs.flatMap((pair) =>
      models.flatMap((model) =>
        trialsOf(pair[name]).flatMap((trial) =>
          trial.model === model ? { ...trial, caseId: pair.after } : [],
        ),
      ),
    );
  };
  return {
    first: (await read(hash)).filter(({ repeat }) => repeat < repeats),
    second: rounds === 2 ? await read(secondRoundHash(hash)) : [],
  };
}

/** Loads the trials of one page alone. `order` has every case, those that need a look first. */
export async function pageOfGrid(
  db: Db,
  sides: Record<SideName, GridSide>,
  { result, order }: { result: OnTheseCases; order: readonly CasePair[] },
  cursor: number,
): Promise<Grid> {
  const pairs = order.slice(cursor, cursor + PAGE_CASES);
  const ids = pairs.map(({ after }) => after);
  const { run } = sides.after;
  const [cases, before, after] = await Promise.all([
    db.case.findMany({
      where: { workspaceId: run.workspaceId, versionId: run.datasetVersionId, caseId: { in: ids } },
    }),
    roundsOf(db, sides.before, "before", pairs, result),
    roundsOf(db, sides.after, "after", pairs, result),
  ]);
  const rows = gridOf(cases.map(toCase), {
    first: { before: before.first.map(toScored), after: after.first.map(toScored) },
    second: { before: before.second.map(toScored), after: after.second.map(toScored) },
    result,
    againstNoSkill: sides.before.run.id === run.id && run.config.baseline === "no-skill",
  });
  const tries = (trials: ShownTrial[], id: string): Try[] =>
    trials.flatMap(({ caseId, callKey, model, score }) => (caseId === id ? { callKey, model, score } : []));
  const place = ({ run: { number, config } }: GridSide): Grid["runs"]["after"] => ({
    number,
    hasAgent: config.harness === "agent",
  });
  return {
    result,
    runs: { before: place(sides.before), after: place(sides.after) },
    items: rows
      .toSorted((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
      .map((row) => ({
        ...row,
        input: excerpt(row.input, INPUT_CHARS),
        before: { first: tries(before.first, row.id), second: tries(before.second, row.id) },
        after: { first: tries(after.first, row.id), second: tries(after.second, row.id) },
      })),
    total: order.length,
    nextCursor: cursor + PAGE_CASES < order.length ? cursor + PAGE_CASES : null,
  };
}

/** A case, with how far its mean score moved in the first round. That is null when a side has no judged try. */
export type Moved = CasePair & { change: number | null };

/** Broken cases first, then fixed ones, then those that fell, rose or are flaky. Ties keep their order. */
export function inGridOrder(cases: readonly Moved[], { broken, fixed, flaky }: OnTheseCases): CasePair[] {
  const named = new Map([
    ...broken.map(({ id }) => [id, 0] as const),
    ...fixed.map(({ id }) => [id, 1] as const),
  ]);
  const unsteady = new Set(flaky);
  function rank({ after, change }: Moved): number {
    if (change !== null && Math.abs(change) > 1e-9) return change < 0 ? 2 : 3;
    return change === null || unsteady.has(after) ? 4 : 5;
  }
  return cases
    .map((each) => ({ ...each, rank: named.get(each.after) ?? rank(each) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ before, after }) => ({ before, after }));
}

/** The grid of a run that measured two versions. Null for any other run, and until it is done. */
export async function gridOfRun(db: Db, run: FoundRun, cursor: number): Promise<Grid | null> {
  const { onTheseCases: result, original, best } = run.state;
  if (!result) return null;
  const cases = await rememberedRows<Moved[]>(
    db,
    stampOf(run),
    Prisma.sql`
    SELECT c."caseId" AS before, c."caseId" AS after, moved.change FROM "RunCase" rc
    JOIN "Case" c ON c."versionId" = ${run.datasetVersionId} AND c."caseId" = rc."caseId"
    LEFT JOIN (
      SELECT "caseId", avg(score) FILTER (WHERE "documentsHash" = ${best.hash})
        - avg(score) FILTER (WHERE "documentsHash" = ${original.hash}) AS change
      FROM (${trialsSql(run, [original.hash, best.hash])}) t GROUP BY "caseId"
    ) moved ON moved."caseId" = c."caseId"
    WHERE rc."workspaceId" = ${run.workspaceId} AND rc."runId" = ${run.id} AND rc.use = 'measured' ORDER BY c.position`,
  );
  const side = (hash: string): GridSide => ({
    run,
    hash,
    models: run.config.targets,
    repeats: run.config.repeats,
  });
  const sides = { before: side(original.hash), after: side(best.hash) };
  return pageOfGrid(db, sides, { result, order: inGridOrder(cases, result) }, cursor);
}
