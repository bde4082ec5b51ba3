import { BudgetError } from "../../trials/halt";
import type { Journal } from "../../trials/journal";
import type { Progress } from "../../trials/ports";
import type { SearchContext } from "../config";
import { epochRecord, type Procedure, type SearchAdvance } from "../procedure";
import type { EpochRecord } from "../records";
import { type FoldProgress, type SearchState, start } from "../state";
import { contextOfFold } from "./narrowed";
import { currentSearch, epochsTaken, LAST_SEARCH } from "./position";

type Epoch = NonNullable<Procedure["epoch"]>;

/** Marks the start of a search. The dollars are rounded, since their last bits depend on the order in which calls end. */
export function beginning(epoch: number, journal: Journal): FoldProgress["began"] {
  return { epoch, calls: journal.spent(), usd: Number(journal.spentUsd().toFixed(9)) };
}

/** The next search starts from the original. Of all that the last one knew, it gets only the run's numbering and counts. */
function nextSearch(ended: SearchState, folds: FoldProgress): SearchState {
  const { config, rules, upgrade, phase, epoch, candidates, optimizerCalls, original } = ended;
  const fresh = start(config, original.documents);
  return { ...fresh, rules, ...(upgrade && { upgrade }), phase, epoch, candidates, optimizerCalls, folds };
}

/** An epoch that cannot begin is recorded too, so that no two searches make calls under one epoch's number. */
async function orOutOfShare(
  take: Epoch,
  from: SearchState,
  context: SearchContext,
): Promise<SearchAdvance & { record: EpochRecord }> {
  const unfinished = epochRecord({
    epoch: context.epoch,
    outcome: "unfinished",
    note: "This search's share of the budget does not cover another epoch.",
    parentHash: from.best.hash,
  });
  try {
    const advance = await take(from, context);
    return { ...advance, record: advance.record ?? unfinished };
  } catch (error) {
    if (!(error instanceof BudgetError)) throw error;
    return { state: { ...from, stop: error.limit }, record: unfinished, candidates: [] };
  }
}

/** Takes one epoch of the current search. When that ends a fold's search, the state that it gives begins the next. */
export async function epochInFolds(
  take: Epoch,
  from: SearchState,
  given: SearchContext,
): Promise<SearchAdvance> {
  const { folds, config } = from;
  const search = currentSearch(from);
  const onProgress = (progress: Progress): void => given.ports.onProgress?.({ ...progress, search });
  const context = { ...given, ports: { ...given.ports, onProgress } };
  if (!folds || search === LAST_SEARCH) {
    const advance = await take(from, context);
    return { ...advance, record: advance.record && { ...advance.record, search } };
  }

  const { state, record, candidates } = await orOutOfShare(take, from, contextOfFold(context, folds));
  const taken = { record: { ...record, search }, candidates };
  if (state.stop === null && epochsTaken(from) + 1 < config.epochs) return { ...taken, state };

  const began = beginning(record.epoch, context.ports.journal);
  const limit = state.stop === "budget" || state.stop === "cost" ? state.stop : null;
  // Searches that cannot decide on one candidate would only use up what the last search needs.
  if (limit && search === 1 && epochsTaken(from) === 0 && record.attempts.length === 0) {
    return { ...taken, state: nextSearch(state, { bests: [], began, abandoned: limit }) };
  }
  const { candidate, hash, documents } = state.best;
  const bests = [...folds.bests, { candidate, hash, documents, ...(limit && { limit }) }];
  return { ...taken, state: nextSearch(state, { bests, began }) };
}
