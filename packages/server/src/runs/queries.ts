import { type CaseUse, excerpt, type QueryResult, queryResults, type TrialOutcome } from "@whetstone/core";
import { queryOfCase, type RoutingQuery } from "@whetstone/core/routing";
import type { Case, Db, Trial } from "@whetstone/db";
import { z } from "zod";

import { toCase } from "../datasets/cases";
import { ConflictError } from "../errors";
import { casesSchema, type Page, pageOfCases } from "./case-filter";
import { findCandidate } from "./detail";
import type { FoundRun } from "./find";
import { countSchema } from "./inputs";
import { SHOWN_CHARS } from "./trials";
import { shownTrial } from "./withheld";

const MOST_COLUMNS = 16;

export const queriesSchema = casesSchema.extend({
  /** The numbers of the candidates to give a result for. */
  columns: z.array(countSchema).min(1).max(MOST_COLUMNS),
});

export type QueryTally = Omit<QueryResult, "id" | "query">;

type QueryRow = {
  id: string;
  input: string;
  shouldTrigger: boolean;
  /** Only in a routing run: the skills that should load, and those that should not. */
  wanted?: Pick<RoutingQuery, "expected" | "notFor" | "wantsNone">;
  use: CaseUse;
  /** In the order of `columns`. Null where the query was not tried. */
  tallies: (QueryTally | null)[];
};

type TrialRow = Pick<Trial, "caseId" | "model" | "score" | "rival" | "refused" | "cutOff">;

export function gradeOfRow({ score, rival, refused, cutOff }: TrialRow): TrialOutcome {
  if (score === null) return { kind: "unjudged", reason: "" };
  return {
    kind: "judged",
    score,
    feedback: "",
    rival: rival ?? undefined,
    ...(refused && { refused }),
    ...(cutOff && { cutOff }),
  };
}

/** How these documents did on each query, by core's own rule. Null for a task, or a query that was not tried. */
export async function talliesByCase(
  db: Db,
  run: FoundRun,
  documentsHash: string,
  cases: readonly (Case & { use?: CaseUse })[],
  model?: string,
): Promise<(caseId: string) => QueryTally | null> {
  const { kind, targets, threshold } = run.config;
  if (kind === "task") return () => null;
  const rows = await db.$queryRaw<TrialRow[]>`
    SELECT t."caseId", t.model, t.score, t.rival, t.refused, t."cutOff" FROM "Trial" t
    WHERE t."workspaceId" = ${run.workspaceId} AND t."runId" = ${run.id} AND t."documentsHash" = ${documentsHash}
      AND t.model = ANY (${model === undefined ? targets : [model]}::text[])
      AND t."caseId" = ANY (${cases.map(({ caseId }) => caseId)}::text[]) AND ${shownTrial(run)}`;
  const tried = new Set(rows.map(({ caseId }) => caseId));
  // A finished measurement counts a query that its budget did not reach as unjudged.
  const counted = cases.filter(
    ({ caseId, use }) => tried.has(caseId) || (use === "measured" && run.state.measurement !== null),
  );
  const results = queryResults(
    counted.map(toCase),
    rows.map((row) => ({ ...row, outcome: gradeOfRow(row) })),
    { targets: model === undefined ? targets : [model], threshold },
  );
  const byId = new Map(results.map(({ id, query: _inItsCase, ...tally }) => [id, tally]));
  return (caseId) => byId.get(caseId) ?? null;
}

/** A page of the grid of queries by candidates. */
export async function listQueries(
  db: Db,
  run: FoundRun,
  input: z.infer<typeof queriesSchema>,
): Promise<Page<QueryRow> & { columns: number[] }> {
  if (run.config.kind === "task")
    throw new ConflictError(`Run ${run.number} has task cases, not queries. List its cases.`);
  const { candidate = run.state.best.candidate, columns, model } = input;
  const page = await pageOfCases(db, run, (await findCandidate(db, run, candidate)).hash, input);
  const byColumn = await Promise.all(
    columns.map(async (number) =>
      talliesByCase(db, run, (await findCandidate(db, run, number)).hash, page.items, model),
    ),
  );
  return {
    ...page,
    columns,
    items: page.items.map((row) => ({
      id: row.caseId,
      input: excerpt(row.input, SHOWN_CHARS),
      shouldTrigger: toCase(row).shouldTrigger === true,
      ...(run.config.routes && { wanted: queryOfCase({ ...toCase(row), input: "" }) }),
      use: row.use,
      tallies: byColumn.map((tallyOf) => tallyOf(row.caseId)),
    })),
  };
}
