import type { SearchContext } from "../config";
import type { Proposer } from "../proposer";
import type { SearchState } from "../state";

const SHARE = 1 / 5;
/** Under a low budget, the optimizer still gets the calls of one whole epoch. */
const FEWEST_CALLS = 12;

/**
 * The most calls that go to the optimizer, of those that a search has. They are its dearest by far. Without this limit,
 * an optimizer that repeats edits whose trials are already paid for could take nearly all of them.
 */
export const optimizerShare = (searchCalls: number): number =>
  Math.max(FEWEST_CALLS, Math.floor(searchCalls * SHARE));

/** Whether the optimizer's share covers another proposal. */
export function mayPropose(
  { optimizerCalls = 0 }: SearchState,
  { config, budget }: SearchContext,
  proposer: Proposer,
): boolean {
  return optimizerCalls + proposer.most(config).calls <= optimizerShare(budget.limits.calls);
}
