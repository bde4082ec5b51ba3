import { hashDocuments } from "../documents";
import { applyEdits, type EditResult } from "../edits/apply";
import { chooseEdits, wasRejected } from "../edits/bans";
import { editKey, type SkippedEdit } from "../edits/edit";
import type { Evaluator } from "../evaluators/evaluator";
import type { Gate } from "../gates/gate";
import { optimizerOf } from "../loop/ask-optimizer";
import type { StepContext } from "../loop/call";
import type { RunConfig } from "../loop/config";
import { BudgetError } from "../loop/halt";
import { type Measurement, measure, trialsPerCase } from "../loop/measure";
import type { Advance } from "../loop/ports";
import type { EpochRecord } from "../loop/records";
import type { RunState, Standing } from "../loop/state";
import { failuresOf } from "../proposers/failures";
import type { Proposer, TrainingCase } from "../proposers/proposer";
import { compare } from "../stats/scores";
import { epochRecord } from "./procedure";

export type ClassicParts = {
  evaluator: (labels: readonly string[]) => Evaluator;
  proposer: Proposer;
  gate: (config: RunConfig) => Gate;
};

const MOST_IDLE_EPOCHS = 2;
const SKIPS_REMEMBERED = 12;

type MeasureOn = (
  split: "train" | "validation",
  subject: Pick<Standing, "documents" | "hash">,
) => Promise<Measurement>;

/** An epoch that cannot reach its gate can keep nothing, so it is not begun. */
function assertAffordable({ config, best, callsSpent }: RunState, { ports: { cases } }: StepContext): void {
  const toTry = (best.train ? 0 : cases.train.length) + cases.validation.length;
  if (callsSpent + toTry * trialsPerCase(config) + 1 > config.maxCalls) throw new BudgetError();
}

/** Records a newer measurement of the best, which is the original too until something is kept. */
function remeasured(state: RunState, scores: Partial<Pick<Standing, "train" | "validation">>): RunState {
  const best = { ...state.best, ...scores };
  return { ...state, best, original: best.candidate === 0 ? best : state.original };
}

function remember(earlier: readonly SkippedEdit[], latest: readonly SkippedEdit[]): SkippedEdit[] {
  const worthTelling = latest.filter(({ cause }) => cause !== "duplicate" && cause !== "over-edit-limit");
  const byEdit = new Map([...earlier, ...worthTelling].map((skipped) => [editKey(skipped.edit), skipped]));
  return [...byEdit.values()].slice(-SKIPS_REMEMBERED);
}

function whyIdle(state: RunState, proposed: number, batch: EditResult): string | null {
  if (proposed === 0) return "The optimizer proposed no edits.";
  if (batch.applied.length === 0) return "None of the proposed edits could be applied.";
  if (hashDocuments(batch.documents) === state.best.hash) return "Together, the edits change nothing.";
  return wasRejected(batch.applied, state.rejected) ? "The gate has rejected these edits before." : null;
}

async function gateBatch(
  from: RunState,
  draft: EpochRecord,
  { documents, applied }: EditResult,
  { measureOn, gate }: { measureOn: MeasureOn; gate: Gate },
): Promise<Advance> {
  const hash = hashDocuments(documents);
  const before = await measureOn("validation", from.best);
  const after = await measureOn("validation", { documents, hash });
  const comparison = compare(before.trials, after.trials);
  const { kept, reason } = comparison
    ? gate(comparison)
    : { kept: false, reason: "No validation case was judged for both." };

  const number = from.candidates + 1;
  const state = { ...remeasured(from, { validation: before.score }), candidates: number, idleEpochs: 0 };
  return {
    state: kept
      ? {
          ...state,
          best: { candidate: number, hash, documents, train: null, validation: after.score },
          stop: after.score.mean === 1 ? "validation-perfect" : null,
        }
      : { ...state, rejected: [...state.rejected, applied] },
    record: {
      ...draft,
      outcome: kept ? "kept" : "rejected",
      note: reason,
      validationBefore: before.score,
      validationAfter: after.score,
      comparison,
    },
    candidates: [{ number, hash, parent: from.best.candidate, documents, edits: applied, kept, reason }],
  };
}

export async function classicEpoch(
  parts: ClassicParts,
  from: RunState,
  context: StepContext,
): Promise<Advance> {
  assertAffordable(from, context);
  const { config, best } = from;
  const { cases } = context.ports;
  const evaluator = parts.evaluator(cases.labels);
  const measureOn: MeasureOn = (split, subject) =>
    measure(context, { evaluator, subject, cases: cases[split], purpose: split });

  const train = await measureOn("train", best);
  // The one place where cases become training cases.
  const failures = failuresOf(cases.train as readonly TrainingCase[], train.trials);
  const state = remeasured(from, { train: train.score });
  const record = epochRecord({
    epoch: context.epoch,
    outcome: "no-failures",
    note: "No training case fails, so there is nothing to learn from.",
    parentHash: best.hash,
    train: train.score,
    validationBefore: best.validation,
  });
  if (failures.length === 0)
    return { state: { ...state, stop: "no-training-failures" }, record, candidates: [] };

  const proposal = await parts.proposer.propose(
    { config, documents: best.documents, failures, rejected: state.rejected, skipped: state.skipped },
    optimizerOf(context, best.hash),
  );
  const asked = { ...record, failures: { count: failures.length, shown: proposal.failuresShown } };
  if (proposal.kind === "failed") {
    return {
      state: { ...state, idleEpochs: 0 },
      record: { ...asked, outcome: "failed", note: proposal.cause },
      candidates: [],
    };
  }

  const choice = chooseEdits(proposal.edits, state.rejected, config.maxEdits);
  const batch = applyEdits(best.documents, choice.chosen, parts.proposer.editable);
  const skipped = [...choice.skipped, ...batch.skipped];
  const told = { ...state, skipped: remember(state.skipped, skipped) };
  const draft = {
    ...asked,
    rationale: proposal.rationale,
    proposed: proposal.edits,
    applied: batch.applied,
    skipped,
    editedTargets: [...new Set(batch.applied.map(({ target }) => target))].sort(),
  };
  const idle = whyIdle(state, proposal.edits.length, batch);
  if (idle === null) return gateBatch(told, draft, batch, { measureOn, gate: parts.gate(config) });

  const idleEpochs = state.idleEpochs + 1;
  return {
    state: { ...told, idleEpochs, stop: idleEpochs >= MOST_IDLE_EPOCHS ? "idle" : null },
    record: { ...draft, outcome: "idle", note: idle },
    candidates: [],
  };
}
