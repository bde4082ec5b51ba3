import { FOLDS } from "../../limits";
import { Budget, type Limits } from "../../trials/budget";
import type { Journal } from "../../trials/journal";
import { leastReservation } from "../../trials/money/reply-limit";
import type { RunCases } from "../../trials/ports";
import type { SearchContext } from "../config";
import type { FoldProgress } from "../state";
import { foldsOf, withoutFold } from "./cases";

/** A fold's search has this share of the cases that the last search has, and gets calls in proportion. */
const FOLD_WEIGHT = (FOLDS - 1) / FOLDS;

/** What may have been spent when this fold's search ends. What a search leaves unspent goes to those after it. */
function limitsOfFold({ budget, config }: SearchContext, { bests, began }: FoldProgress): Limits {
  const share = FOLD_WEIGHT / ((FOLDS - bests.length) * FOLD_WEIGHT + 1);
  const { calls, usd } = budget.limits;
  // A call reserves far more than it costs. Every search needs room for one such reservation, so that is not shared out.
  const reserved = leastReservation(config);
  return {
    calls: began.calls + Math.floor((calls - began.calls) * share),
    usd: Math.min(usd, began.usd + reserved + (usd - reserved - began.usd) * share),
  };
}

/** The same journal, with only the trials of these cases. Any of those that another search has paid for are free. */
function showingOnly({ train, validation }: RunCases, journal: Journal): Journal {
  const ids = new Set([...train, ...validation].map(({ id }) => id));
  return {
    trials: async (hash) => (await journal.trials(hash)).filter(({ caseId }) => ids.has(caseId)),
    ledger: journal.ledger,
    spent: () => journal.spent(),
    spentUsd: () => journal.spentUsd(),
    call: (key, prompt) => journal.call(key, prompt),
    begin: (call) => journal.begin(call),
    send: (call) => journal.send(call),
    unanswered: (call, cause) => journal.unanswered(call, cause),
    finish: (call) => journal.finish(call),
    abandon: (call) => journal.abandon(call),
    saveEpisode: (episode) => journal.saveEpisode(episode),
    saveTrial: (trial) => journal.saveTrial(trial),
  };
}

/** A step's context as the current fold's search may see it: without that fold, and with a share of the limits. */
export function contextOfFold(context: SearchContext, progress: FoldProgress): SearchContext {
  const { ports, config } = context;
  const cases = withoutFold(ports.cases, foldsOf(ports.cases, config)[progress.bests.length] ?? []);
  return {
    ...context,
    budget: new Budget(ports.journal, limitsOfFold(context, progress)),
    // An earlier run's answers come from versions that may have learned from this fold.
    ports: { ...ports, cases, journal: showingOnly(cases, ports.journal), past: undefined },
  };
}
