import { type CaseUse, type EpochRecord, excerpt, type TaskCase } from "@whetstone/core";
import type { Case, Db } from "@whetstone/db";
import { toCase } from "../datasets/cases";
import { type CasesInput, type Page, pageOfCases } from "./case-filter";
import { findCandidate } from "./detail";
import { type FoundRun, rowsOf } from "./find";
import { type QueryTally, talliesByCase } from "./queries";
import { rivalRows } from "./rival-cases";
import { SHOWN_CHARS, type ShownTrial, trialsByCase } from "./trials";

/** `tally` is how a query did with the version that is shown. It is null for a task. */
type ShownCase = Pick<TaskCase, "id" | "input" | "checks" | "threshold"> & { tally: QueryTally | null };

/** A version with no trials was not tried on the case. `candidate` is null when the candidate is the original. */
type Sides = { original: ShownTrial[]; candidate: ShownTrial[] | null };

/** `earlier` has the grades from before the run went on under newer rules, and is null for any other run. */
export type CaseResult = ShownCase & Sides & { use: CaseUse; earlier: Sides | null };

function shown(row: Case, tally: QueryTally | null): ShownCase {
  const { id, input, checks = [], threshold } = toCase(row);
  return { id, input: excerpt(input, SHOWN_CHARS), checks, threshold, tally };
}

export async function listCases(db: Db, run: FoundRun, input: CasesInput): Promise<Page<CaseResult>> {
  const { candidate = run.state.best.candidate } = input;
  const { hash } = await findCandidate(db, run, candidate);
  const page = await pageOfCases(db, run, hash, input);
  const ids = page.items.map(({ caseId }) => caseId);
  const sidesUnder = async (rules: number): Promise<(caseId: string) => Sides> => {
    const ofOriginal = await trialsByCase(db, run, run.state.original.hash, ids, rules);
    const ofCandidate = candidate === 0 ? null : await trialsByCase(db, run, hash, ids, rules);
    return (caseId) => ({ original: ofOriginal(caseId), candidate: ofCandidate?.(caseId) ?? null });
  };
  const sidesOf = await sidesUnder(run.rules);
  const earlierOf = run.state.upgrade && (await sidesUnder(run.state.upgrade.rules));
  const tallyOf = await talliesByCase(db, run, hash, page.items);
  return {
    ...page,
    items: page.items.map((row) => ({
      ...shown(row, tallyOf(row.caseId)),
      use: row.use,
      ...sidesOf(row.caseId),
      earlier: earlierOf?.(row.caseId) ?? null,
    })),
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
  const { proposed, parentHash, earlierRules } = row.record as EpochRecord;
  const ids = [...new Set(proposed.flatMap(({ cases }) => cases))];
  const own = await db.case.findMany({
    where: { workspaceId: run.workspaceId, versionId: run.datasetVersionId, caseId: { in: ids } },
    orderBy: { position: "asc" },
  });
  const cases = [...own, ...rivalRows(run).filter(({ caseId }) => ids.includes(caseId))];
  // Under `auto`, a failure may come from a version that was the best in an earlier epoch.
  const hashes = [...new Set([parentHash, ...(await keptHashes(db, run, row.record as EpochRecord))])];
  const sides = await Promise.all(
    hashes.map(async (hash) => ({
      trialsOf: await trialsByCase(db, run, hash, ids, earlierRules),
      tallyOf: await talliesByCase(db, run, hash, cases),
    })),
  );
  return cases.map((cited) => {
    const side = sides.find(({ trialsOf }) => trialsOf(cited.caseId).length > 0);
    return {
      ...shown(cited, side?.tallyOf(cited.caseId) ?? null),
      trials: side?.trialsOf(cited.caseId) ?? [],
    };
  });
}

/** The hashes of the original and of the candidates that this epoch's search kept before it, latest first. */
async function keptHashes(db: Db, run: FoundRun, { epoch, search }: EpochRecord): Promise<string[]> {
  const first =
    search === undefined
      ? null
      : await db.epoch.findFirst({
          where: { ...rowsOf(run), record: { path: ["search"], equals: search } },
          orderBy: { number: "asc" },
          select: { number: true },
        });
  const ofSearch = [{ number: 0 }, { epoch: { gte: first?.number ?? 0, lt: epoch } }];
  const where = { ...rowsOf(run), kept: true, OR: ofSearch };
  return (await db.candidate.findMany({ where, select: { hash: true }, orderBy: { number: "desc" } })).map(
    ({ hash }) => hash,
  );
}
