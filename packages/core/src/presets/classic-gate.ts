import type { Gate } from "../gates/gate";
import type { StepContext } from "../loop/call";
import type { RunConfig } from "../loop/config";
import { type Measurement, measure } from "../loop/measure";
import type { Comparison } from "../loop/records";
import type { RunState, Standing } from "../loop/state";
import type { Subject } from "../loop/trials";
import type { Proposer } from "../proposers/proposer";
import { compare, type Scored } from "../stats/scores";
import { charCount } from "../text";
import type { Referee } from "./rounds";

export type ClassicParts = {
  proposer: Proposer;
  gate: (config: RunConfig) => Gate;
  /**
   * Every candidate also runs on train, so that the optimizer can be told how its attempts did. The run
   * then ends when train is perfect, and not when validation is.
   */
  scoresTraining?: boolean;
};

export function measureOn(
  context: StepContext,
  split: "train" | "validation",
  subject: Subject,
): Promise<Measurement> {
  return measure(context, { subject, cases: context.ports.cases[split], purpose: split });
}

/** Records a newer measurement of the best, which is the original too until something is kept. */
export function remeasured(
  state: RunState,
  scores: Partial<Pick<Standing, "train" | "validation">>,
): RunState {
  const best = { ...state.best, ...scores };
  return { ...state, best, original: best.candidate === 0 ? best : state.original };
}

/** A run that was told to hold nothing out selects on train. */
export function gateSplit({ ports }: StepContext): "train" | "validation" {
  return ports.cases.validation.length > 0 ? "validation" : "train";
}

async function scoredAtGate(
  context: StepContext,
  subject: Subject,
): Promise<Measurement & { scored: readonly Scored[] }> {
  const split = gateSplit(context);
  const measurement = await measureOn(context, split, subject);
  return { ...measurement, scored: context.evaluator.settle(context.ports.cases[split], measurement.trials) };
}

/** Two sets of documents that have both been at the gate. It makes no call. */
export async function compareAtGate(
  context: StepContext,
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
export function classicReferee(parts: ClassicParts, context: StepContext): Referee {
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

    // A description that is too long to use sets no standard for the others.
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

/** Why a best with these scores ends the run, or null. */
export function perfectStop(
  { scoresTraining }: ClassicParts,
  { train, validation }: Pick<Standing, "train" | "validation">,
): RunState["stop"] {
  if (scoresTraining) return train?.mean === 1 ? "no-training-failures" : null;
  return validation?.mean === 1 ? "validation-perfect" : null;
}
