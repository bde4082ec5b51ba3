import { HaltError } from "../trials/halt";
import type { Trial } from "../trials/records";
import { isJudged } from "../trials/trials";
import type { SearchContext } from "./config";
import type { Referee } from "./rounds";

/** The provider's reason, when it rejected requests for the candidate that it accepted for the best version. */
async function rejectionOf(
  { ports: { journal } }: SearchContext,
  best: string,
  candidate: string,
): Promise<string | null> {
  const unjudgedOf = async (hash: string): Promise<Trial[]> =>
    (await journal.trials(hash)).filter((trial) => !isJudged(trial));
  const alsoForBest = new Set((await unjudgedOf(best)).map(({ caseId }) => caseId));
  const own = (await unjudgedOf(candidate)).filter(({ caseId }) => !alsoForBest.has(caseId));
  const reasons = own.flatMap(({ callKey }) => {
    const result = journal.call(callKey)?.result;
    return result?.kind === "failed" && result.errorKind === "rejected" ? [result.message] : [];
  });
  return reasons.length === own.length ? (reasons.sort()[0] ?? null) : null;
}

/**
 * Makes a candidate lose when the provider rejects its requests, as when an edit makes the prompt too long.
 * A pause would not help, because the same requests would be rejected again.
 */
export function losingWhenRejected(context: SearchContext, referee: Referee): Referee {
  return async (state, batch) => {
    try {
      return await referee(state, batch);
    } catch (error) {
      const fellShort = error instanceof HaltError && error.halt.kind === "paused" && error.halt.score;
      const rejection = fellShort ? await rejectionOf(context, state.best.hash, batch.hash) : null;
      if (rejection === null) throw error;
      const reason = `The provider rejected too many of its requests to score it. ${rejection}`;
      return { state, judgement: { kept: false, reason, train: null, validation: null, comparison: null } };
    }
  };
}
