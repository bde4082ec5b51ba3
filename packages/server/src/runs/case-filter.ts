import type { CaseUse } from "@whetstone/core";
import { type Case, type Db, Prisma } from "@whetstone/db";
import { z } from "zod";
import { rememberedRows } from "../remembered";
import { lookupField } from "../uploads/fields";
import { type FoundRun, stampOf } from "./find";
import { countSchema, pageSizeSchema, runSchema } from "./inputs";
import { BROKEN, FIXED, pairsSql } from "./pairs";
import { caseTable } from "./rival-cases";
import { SHOULD_TRIGGER, settledSql, trialsSql } from "./settled";

export const casesSchema = runSchema.extend({
  /** The candidate to show beside the original. The default is the best version. */
  candidate: countSchema.optional(),
  use: z.enum(["train", "validation", "sealed", "measured"]).optional(),
  /**
   * `fixed` and `broken` compare the candidate with the original. `unjudged` and `left-out` apply to either, and the
   * rest apply to the candidate.
   */
  show: z
    .enum([
      "all",
      "failing",
      "missed",
      "false-triggers",
      "fixed",
      "broken",
      "unjudged",
      "limited",
      "left-out",
    ])
    .default("all"),
  /** The one target that `show` is about. The default is all of them. */
  model: lookupField.optional(),
  /** A case's id, or text in its input. */
  search: lookupField.trim().optional(),
  /** The position of the last case on the page before. */
  cursor: countSchema.optional(),
  limit: pageSizeSchema,
});

export type CasesInput = z.infer<typeof casesSchema>;

export type Page<Item> = { items: Item[]; total: number; nextCursor: number | null };

function among(rows: Prisma.Sql, rest: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`c."caseId" IN (SELECT "caseId" FROM (${rows}) pair ${rest})`;
}

/**
 * A task is unjudged when any of its trials is. A query is unjudged when no model fails it and
 * some model has no result.
 */
function unjudged(run: FoundRun, hash: string, model?: string): Prisma.Sql {
  const hashes = [run.state.original.hash, hash];
  if (run.config.kind === "task")
    return among(trialsSql(run, hashes, model), Prisma.sql`WHERE score IS NULL AND NOT "leftOut"`);
  const settled = settledSql(run, hashes, model);
  const models = model === undefined ? run.config.targets.length : 1;
  const undecided = among(
    settled,
    Prisma.sql`GROUP BY hash, "caseId" HAVING count(score) < ${models} AND coalesce(min(score), 1) = 1`,
  );
  if (run.state.measurement === null) return undecided;
  const beyondTheBudget = Prisma.sql`rc.use = 'measured' AND c."caseId" NOT IN (SELECT "caseId" FROM (${settled}) tried)`;
  return Prisma.sql`(${undecided} OR ${beyondTheBudget})`;
}

function matching(run: FoundRun, hash: string, { use, show, model, search }: CasesInput): Prisma.Sql {
  // A task's mean is under 1 exactly when one of its trials is, and trials are quicker to search.
  const scores = (run.config.kind === "task" ? trialsSql : settledSql)(run, [hash], model);
  const failing = among(scores, Prisma.sql`WHERE score < 1`);
  const outcomes = {
    all: Prisma.sql`true`,
    failing,
    missed: Prisma.sql`${failing} AND ${SHOULD_TRIGGER}`,
    "false-triggers": Prisma.sql`${failing} AND NOT ${SHOULD_TRIGGER}`,
    unjudged: unjudged(run, hash, model),
    limited: among(trialsSql(run, [hash], model), Prisma.sql`WHERE work->>'limit' IS NOT NULL`),
    "left-out": among(trialsSql(run, [run.state.original.hash, hash], model), Prisma.sql`WHERE "leftOut"`),
    fixed: among(pairsSql(run, hash, model), Prisma.sql`WHERE ${FIXED}`),
    broken: among(pairsSql(run, hash, model), Prisma.sql`WHERE ${BROKEN}`),
  };
  const isId = Prisma.sql`EXISTS (SELECT FROM "RunCase" WHERE "runId" = ${run.id} AND "caseId" = ${search})`;
  const found = Prisma.sql`CASE WHEN ${isId} THEN c."caseId" = ${search} ELSE strpos(lower(c.input), lower(${search})) > 0 END`;
  const searched = search ? Prisma.sql`AND ${found}` : Prisma.empty;
  // The other filters look for trials, and a case that has one is the run's own.
  if (!use && show !== "all" && show !== "unjudged") {
    return Prisma.sql`FROM ${caseTable(run)} c
      WHERE c."workspaceId" = ${run.workspaceId} AND c."versionId" = ${run.datasetVersionId} AND ${outcomes[show]} ${searched}`;
  }
  return Prisma.sql`
    FROM "RunCase" rc JOIN ${caseTable(run)} c ON c."versionId" = ${run.datasetVersionId} AND c."caseId" = rc."caseId"
    WHERE rc."workspaceId" = ${run.workspaceId} AND rc."runId" = ${run.id} AND ${outcomes[show]}
      ${use ? Prisma.sql`AND rc.use = ${use}` : Prisma.empty} ${searched}`;
}

/** The run's cases that pass the filters, in file order. `hash` is the candidate's. */
export async function pageOfCases(
  db: Db,
  run: FoundRun,
  hash: string,
  input: CasesInput,
): Promise<Page<Case & { use: CaseUse }>> {
  const { cursor = -1, limit } = input;
  // Which cases a run has never changes, so only a filter on their results has to follow a run that is going.
  const stamp = input.show === "all" ? "cases" : stampOf(run);
  const [{ positions }] = await rememberedRows<[{ positions: number[] }]>(
    db,
    stamp,
    Prisma.sql`SELECT coalesce(json_agg(c.position ORDER BY c.position), '[]') AS positions ${matching(run, hash, input)}`,
  );
  const later = positions.filter((position) => position > cursor);
  const shown = later.slice(0, limit);
  const items = await db.$queryRaw<(Case & { use: CaseUse })[]>`
    SELECT c.*, (SELECT use FROM "RunCase" WHERE "runId" = ${run.id} AND "caseId" = c."caseId") FROM ${caseTable(run)} c
    WHERE c."workspaceId" = ${run.workspaceId} AND c."versionId" = ${run.datasetVersionId}
      AND c.position = ANY (${shown}::int[]) ORDER BY c.position`;
  return { items, total: positions.length, nextCursor: later.length > limit ? (shown.at(-1) ?? null) : null };
}
