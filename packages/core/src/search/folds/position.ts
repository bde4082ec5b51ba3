// Where a run in folds stands among its searches. This file runs in a browser too.

import { FOLDS } from "../../limits";
import type { EpochRecord } from "../records";
import type { FoldProgress, SearchState } from "../state";

/** The searches count from 1. Each of the first three leaves out a fold, and the last one has all the cases. */
export const LAST_SEARCH = FOLDS + 1;

/** A run's progress in folds, without the texts. */
export type FoldPosition = {
  folds?: Pick<FoldProgress, "abandoned"> & {
    bests: Pick<FoldProgress["bests"][number], "candidate" | "limit" | "tested">[];
  };
};

/** The search that the next epoch belongs to. */
export function currentSearch({ folds }: FoldPosition): number {
  return folds?.abandoned ? LAST_SEARCH : (folds?.bests.length ?? 0) + 1;
}

/** How many epochs the current search has taken. The limit on epochs holds for each search. */
export function epochsTaken({ epoch, folds }: Pick<SearchState, "epoch" | "folds">): number {
  return epoch - (folds?.began.epoch ?? 0);
}

/** The epochs of the latest search, which made the run's best version. A run without folds has only one search. */
export function latestSearch<Epoch extends Pick<EpochRecord, "search">>(
  epochs: readonly Epoch[],
  state: FoldPosition,
): Epoch[] {
  return epochs.filter(({ search }) => search === undefined || search === currentSearch(state));
}

/** As in "Search 2 of 4". */
export const nameSearch = (search: number): string => `Search ${search} of ${LAST_SEARCH}`;

/** What a search works on, and what comes of it. */
export function describeSearch(search: number): string {
  return search === LAST_SEARCH
    ? "On the cases of all three folds. Its best version is the result."
    : `Without fold ${search}, starting from the original. Its best version is only for testing on that fold.`;
}
