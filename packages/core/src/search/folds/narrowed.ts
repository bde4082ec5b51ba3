import { Budget, type Limits } from "../../trials/budget";
import type { Journal } from "../../trials/journal";
import type { RunCases } from "../../trials/ports";
import type { SearchContext } from "../config";
import type { FoldProgress } from "../state";
import { foldsOf, withoutFold } from "./cases";

/**
 * Each search's part of the limits. A fold's search has two thirds of the cases that the last has. The first also pays for
 * trials of the original that the others get for free.
 */
const LAST_SHARE = 0.3;
const WEIGHTS = [0.3, 0.2, 0.2, LAST_SHARE];

/** What may have been spent when this fold's search ends. What a search leaves unspent goes to those after it. */
function limitsOfFold({ calls, usd }: Limits, { bests, began }: FoldProgress): Limits {
  const [own = 0, ...later] = WEIGHTS.slice(bests.length);
  const share = own / later.reduce((sum, weight) => sum + weight, own);
  return {
    calls: began.calls + Math.floor((calls - began.calls) * share),
    // Not even a reservation may reach into the last search's part, since that search gives the result.
    usd: usd * (1 - LAST_SHARE),
    shareUsd: began.usd + (usd - began.usd) * share,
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
    budget: new Budget(ports.journal, limitsOfFold(context.budget.limits, progress)),
    // An earlier run's answers come from versions that may have learned from this fold.
    ports: { ...ports, cases, journal: showingOnly(cases, ports.journal), past: undefined },
  };
}
