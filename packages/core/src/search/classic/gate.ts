import type { Comparison } from "../../stats/score";
import { compare, type Scored } from "../../stats/scores";
import { charCount } from "../../text";
import type { Measurement } from "../../trials/measure";
import type { Subject } from "../../trials/slots";
import type { SearchConfig, SearchContext } from "../config";
import type { Gate } from "../gates/gate";
import type { Proposer } from "../proposer";
import type { Referee } from "../rounds";
import { gateSplit, measureOn, remeasured } from "../standing";
import type { SearchState, Standing } from "../state";

export type ClassicParts = {
  proposer: Proposer;
  gate: (config: SearchConfig) => Gate;
  /**
   * Every candidate is also scored on the training cases, so that the optimizer can be told how its attempts did. The
   * run then ends at a perfect training score, and not at a perfect validation score.
   */
  scoresTraining?: boolean;
};

async function scoredAtGate(
  context: SearchContext,
  subject: Subject,
): Promise<Measurement & { scored: readonly Scored[] }> {
  const split = gateSplit(context);
  const measurement = await measureOn(context, split, subject);
  return { ...measurement, scored: context.evaluator.settle(context.ports.cases[split], measurement.trials) };
}

/** Compares two versions that have both been scored on the gate's cases. It makes no call. */
export async function compareAtGate(
  context: SearchContext,
  before: string,
  after: string,
): Promise<Comparison | null> {
  const cases = context.ports.cases[gateSplit(context)];
  const ids = new Set(cases.map(({ id }) => id));
  const scored = async (hash: string): Promise<readonly Scored[]> => {
    const byCase = new Map<string, Scored[]>([...ids].map((id) => [id, []]));
    for (const each of context.evaluator.settle(cases, await context.ports.journal.trials(hash))) {
      byCase.get(each.caseId)?.push(each);
    }
    return [...byCase.values()].flat();
  };
  return compare(await scored(before), await scored(after));
}

/** Scores a batch on every case of the gate's split, and lets the method's gate decide. */
export function classicReferee(parts: ClassicParts, context: SearchContext): Referee {
  const { config, ports } = context;
  const split = gateSplit(context);
  return async (from, batch) => {
    const before = await scoredAtGate(context, from.best);
    const after = await scoredAtGate(context, batch);
    const train = parts.scoresTraining ? (await measureOn(context, "train", batch)).score : null;
    const validation = split === "validation" ? after.score : null;
    const state = remeasured(from, { [split]: before.score });
    const comparison = compare(before.scored, after.scored);
    if (!comparison) {
      const reason = "No validation case was judged for both.";
      return { state, judgement: { kept: false, reason, train, validation, comparison } };
    }

    // The score of a description that is too long to use is not one that others must match.
    const usable = charCount(from.best.documents.description) <= config.maxDescChars;
    const peak = usable ? Math.max(state.peak, comparison.before) : 0;
    const decision = parts.gate(config)({
      cases: ports.cases[split],
      best: { documents: from.best.documents, scored: before.scored },
      candidate: { documents: batch.documents, scored: after.scored },
      comparison,
      peak,
    });
    const stop = decision.kept ? perfectStop(parts, { train, validation }) : null;
    return {
      state: { ...state, stop, peak: Math.max(peak, comparison.after) },
      judgement: { ...decision, train, validation, comparison },
    };
  };
}

/** The reason to stop the run when the best version's scores are perfect, or null. */
export function perfectStop(
  { scoresTraining }: ClassicParts,
  { train, validation }: Pick<Standing, "train" | "validation">,
): SearchState["stop"] {
  if (scoresTraining) return train?.mean === 1 ? "no-training-failures" : null;
  return validation?.mean === 1 ? "validation-perfect" : null;
}
