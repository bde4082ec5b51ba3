import { needsJudge } from "../../graders/judge/expectations";
import { anyTakesTurns } from "../../trials/episode-size";
import type { Trial } from "../../trials/records";
import { mostCallsPerCase, type TrialBatch, tryCases } from "../../trials/trials";
import type { SearchContext } from "../config";
import type { SearchState } from "../state";

/**
 * Makes an epoch's trials of training cases, and keeps count of their calls so that some can be left for the race.
 * The journal's own count would not do, since on a replay it includes the rest of the epoch.
 */
export class Purse {
  /** Whether a stage has done less than it would have with a higher budget. */
  economised = false;
  readonly #context: SearchContext;
  readonly #counted = new Set<string>();
  #calls: number;

  constructor({ callsSpent }: SearchState, context: SearchContext) {
    this.#context = context;
    this.#calls = context.budget.limits.calls - callsSpent;
  }

  /** Whether the calls that are left would try this many cases on one version. Ask only about work that is wanted. */
  covers(cases: number): boolean {
    const enough = cases * mostCallsPerCase(this.#context.config) <= this.#calls;
    if (!enough) this.economised = true;
    return enough;
  }

  /** Counts calls that are no trials, such as the optimizer's. */
  spend(calls: number): void {
    this.#calls -= calls;
  }

  /** Throws a `BudgetError` when a limit stops the job. */
  async tryCases(job: TrialBatch): Promise<Trial[]> {
    const { config, epoch } = this.#context;
    const { trials, ranOut } = await tryCases(this.#context, job);
    if (ranOut) throw ranOut;
    const judged = new Set(job.cases.filter(needsJudge).map(({ id }) => id));
    for (const { outcome, caseId, callKey } of trials.filter((trial) => trial.epoch === epoch)) {
      if (this.#counted.has(callKey)) continue;
      this.#counted.add(callKey);
      const turns = (outcome.kind === "judged" && anyTakesTurns(config) && outcome.work?.turns) || 1;
      this.spend(turns + config.graders.length + Number(judged.has(caseId)));
    }
    return trials;
  }
}
