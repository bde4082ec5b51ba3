import { editKey } from "../../skill/edits/edit";
import type { Batch } from "../batch";
import type { SearchContext } from "../config";
import { rememberPasses } from "../memory";
import { sortOut, trainingCases } from "../recall";
import type { Search, Standing } from "../state";
import type { EpochSoFar } from "./epoch-so-far";

/** Tries some training cases on the best version, or on a batch of edits to it. */
export async function recheck(
  { purse, record }: EpochSoFar,
  context: SearchContext,
  version: Batch | Standing,
  ids: readonly string[],
): Promise<ReturnType<typeof sortOut>> {
  const cases = trainingCases(context).filter(({ id }) => ids.includes(id));
  const { hash } = version;
  if ("applied" in version && cases.length > 0) {
    const proposed = record.proposed.map(editKey);
    record.versions = {
      ...record.versions,
      [hash]: version.applied.map((edit) => proposed.indexOf(editKey(edit))),
    };
  }
  const trials = await purse.tryCases({ subjects: [version], cases, purpose: "train" });
  return sortOut(context, cases, trials);
}

/** Notes how the best version did on some of the pool's failures. Those that it passed leave the pool. */
export function updatePool(search: Search, bestHash: string, result: ReturnType<typeof sortOut>): Search {
  const pool = search.pool
    .filter(({ caseId }) => !result.passed.includes(caseId))
    .map(({ caseId, hash }) => ({ caseId, hash: result.failed.includes(caseId) ? bestHash : hash }));
  return rememberPasses({ ...search, pool }, bestHash, result);
}

/** Tries the best version on the failures that its latest edits cite and were not seen to fix. */
export async function recheckPool(progress: EpochSoFar, context: SearchContext): Promise<Search> {
  const { search, best } = progress.state;
  const doubtful = search.pool.filter(({ cited }) => cited).map(({ caseId }) => caseId);
  if (doubtful.length === 0) return search;
  const result = await recheck(progress, context, best, doubtful);
  return updatePool(search, best.hash, result);
}
