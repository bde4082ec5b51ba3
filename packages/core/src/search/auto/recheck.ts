import type { Subject } from "../../trials/slots";
import { tryCases } from "../../trials/trials";
import type { SearchContext } from "../config";
import { rememberPasses } from "../memory";
import { sortOut, trainingCases } from "../recall";
import type { Search, SearchState } from "../state";

/** Tries some training cases on a version. An edit that cites a case is no proof that the case now passes. */
export async function recheck(
  context: SearchContext,
  version: Subject,
  ids: readonly string[],
): Promise<ReturnType<typeof sortOut>> {
  const cases = trainingCases(context).filter(({ id }) => ids.includes(id));
  const { trials, ranOut } = await tryCases(context, { subjects: [version], cases, purpose: "train" });
  if (ranOut) throw ranOut;
  return sortOut(context, cases, trials);
}

/** Tries the best version on the failures that its latest edits cite and were not seen to fix. */
export async function recheckPool({ search, best }: SearchState, context: SearchContext): Promise<Search> {
  const doubtful = search.pool.filter(({ cited }) => cited).map(({ caseId }) => caseId);
  if (doubtful.length === 0) return search;
  const result = await recheck(context, best, doubtful);
  const pool = search.pool
    .filter(({ caseId }) => !result.passed.includes(caseId))
    .map(({ caseId, hash }) => ({ caseId, hash: result.failed.includes(caseId) ? best.hash : hash }));
  return rememberPasses({ ...search, pool }, best.hash, result);
}
