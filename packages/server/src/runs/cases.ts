import { type CaseUse, type EpochRecord, excerpt, type TaskCase } from "@whetstone/core";
import { type Case, type Db, Prisma } from "@whetstone/db";
import { z } from "zod";

import { toCase } from "../datasets/cases";
import { lookupField } from "../uploads/fields";
import { findCandidate } from "./detail";
import { type FoundRun, rowsOf } from "./find";
import { countSchema, pageSizeSchema, runSchema } from "./inputs";
import { BROKEN, FIXED, pairsSql } from "./pairs";
import { SHOWN_CHARS, type ShownTrial, trialsByCase } from "./trials";

export const casesSchema = runSchema.extend({
  /** The candidate to show beside the original. The default is the best. */
  candidate: countSchema.optional(),
  use: z.enum(["train", "validation", "sealed", "measured"]).optional(),
  /** `failing` is about the candidate, `unjudged` about either, and the others compare the two. */
  show: z.enum(["all", "failing", "fixed", "broken", "unjudged"]).default("all"),
  /** A case's id, or text in its input. */
  search: lookupField.trim().optional(),
  /** The position of the last case on the page before. */
  cursor: countSchema.optional(),
  limit: pageSizeSchema,
});

type CasesInput = z.infer<typeof casesSchema>;

type ShownCase = Pick<TaskCase, "id" | "input" | "checks">;

/** A side with no trials was not tried on the case. `candidate` is null when it is the original. */
export type CaseResult = ShownCase & { use: CaseUse; original: ShownTrial[]; candidate: ShownTrial[] | null };

function shown(row: Case): ShownCase {
  const { id, input, checks } = toCase(row);
  return { id, input: excerpt(input, SHOWN_CHARS), checks };
}

function matching(run: FoundRun, hash: string, { use, show, search }: CasesInput): Prisma.Sql {
  const tried = (condition: Prisma.Sql): Prisma.Sql =>
    Prisma.sql`c."caseId" IN (SELECT "caseId" FROM "Trial" WHERE "runId" = ${run.id} AND ${condition})`;
  const paired = (condition: Prisma.Sql): Prisma.Sql =>
    Prisma.sql`c."caseId" IN (SELECT "caseId" FROM (${pairsSql(run, hash)}) pair WHERE ${condition})`;
  const outcomes = {
    all: Prisma.sql`true`,
    failing: tried(Prisma.sql`"documentsHash" = ${hash} AND score < 1`),
    unjudged: tried(Prisma.sql`"documentsHash" IN (${run.state.original.hash}, ${hash}) AND score IS NULL`),
    fixed: paired(FIXED),
    broken: paired(BROKEN),
  };
  const isId = Prisma.sql`EXISTS (SELECT FROM "RunCase" WHERE "runId" = ${run.id} AND "caseId" = ${search})`;
  const found = Prisma.sql`CASE WHEN ${isId} THEN c."caseId" = ${search} ELSE strpos(lower(c.input), lower(${search})) > 0 END`;
  return Prisma.sql`
    FROM "RunCase" rc JOIN "Case" c ON c."versionId" = ${run.datasetVersionId} AND c."caseId" = rc."caseId"
    WHERE rc."workspaceId" = ${run.workspaceId} AND rc."runId" = ${run.id} AND ${outcomes[show]}
      ${use ? Prisma.sql`AND rc.use = ${use}` : Prisma.empty} ${search ? Prisma.sql`AND ${found}` : Prisma.empty}`;
}

export async function listCases(
  db: Db,
  run: FoundRun,
  input: CasesInput,
): Promise<{ items: CaseResult[]; total: number; nextCursor: number | null }> {
  const { candidate = run.state.best.candidate, cursor = -1, limit } = input;
  const { hash } = await findCandidate(db, run, candidate);
  const from = matching(run, hash, input);
  const [rows, [counted]] = await Promise.all([
    db.$queryRaw<(Case & { use: CaseUse })[]>`
      SELECT c.*, rc.use ${from} AND c.position > ${cursor} ORDER BY c.position LIMIT ${limit + 1}`,
    db.$queryRaw<{ total: number }[]>`SELECT count(*)::int AS total ${from}`,
  ]);
  const page = rows.slice(0, limit);
  const ids = page.map(({ caseId }) => caseId);
  const ofOriginal = await trialsByCase(db, run, run.state.original.hash, ids);
  const ofCandidate = candidate === 0 ? null : await trialsByCase(db, run, hash, ids);
  return {
    items: page.map((row) => ({
      ...shown(row),
      use: row.use,
      original: ofOriginal(row.caseId),
      candidate: ofCandidate?.(row.caseId) ?? null,
    })),
    total: counted?.total ?? 0,
    nextCursor: rows.length > limit ? (page.at(-1)?.position ?? null) : null,
  };
}

/** The training cases that an epoch's edits cite, with the answers that the optimizer was shown. */
export async function evidenceOf(
  db: Db,
  run: FoundRun,
  epoch: number,
): Promise<(ShownCase & { trials: ShownTrial[] })[]> {
  const row = await db.epoch.findFirst({ where: { ...rowsOf(run), number: epoch } });
  if (!row) return [];
  const { proposed, parentHash } = row.record as EpochRecord;
  const ids = [...new Set(proposed.flatMap(({ cases }) => cases))];
  const cases = await db.case.findMany({
    where: { workspaceId: run.workspaceId, versionId: run.datasetVersionId, caseId: { in: ids } },
    orderBy: { position: "asc" },
  });
  const trialsOf = await trialsByCase(db, run, parentHash, ids);
  return cases.map((cited) => ({ ...shown(cited), trials: trialsOf(cited.caseId) }));
}
