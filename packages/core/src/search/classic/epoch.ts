import { BudgetError } from "../../trials/halt";
import { callsOn } from "../../trials/trials";
import type { SearchContext } from "../config";
import { fileRights } from "../file-rights";
import { epochRecord, MOST_IDLE_EPOCHS, type SearchAdvance } from "../procedure";
import { trainingCases } from "../recall";
import { reflect } from "../reflect";
import { losingWhenRejected } from "../rejected-requests";
import { leadingAttempt, playRounds, summarizeRounds } from "../rounds";
import { measureOn, remeasured } from "../standing";
import type { SearchState } from "../state";
import { losingWhenStealing } from "../stealing";
import { type ClassicParts, classicReferee, compareAtGate } from "./gate";

/** An epoch starts only if the budget covers it as far as the gate, since otherwise it could keep nothing. */
function assertAffordable(
  parts: ClassicParts,
  state: SearchState,
  { ports: { cases } }: SearchContext,
): void {
  const { config, best, callsSpent } = state;
  const trainPasses = Number(best.train === null) + Number(parts.scoresTraining ?? false);
  const calls = trainPasses * callsOn(config, cases.train) + callsOn(config, cases.validation);
  if (callsSpent + calls + Number(config.optimizer !== null) > config.maxCalls)
    throw new BudgetError("budget");
}

export async function classicEpoch(
  parts: ClassicParts,
  from: SearchState,
  context: SearchContext,
): Promise<SearchAdvance> {
  assertAffordable(parts, from, context);
  const { proposer } = parts;
  const { best } = from;
  const train = await measureOn(context, "train", best);
  const failures = context.evaluator.failures(trainingCases(context), train.trials);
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

  const passRate = 1 - failures.length / train.score.cases;
  const proposal = await reflect(proposer, state, context, { failures, passRate });
  const asked = {
    ...record,
    failures: { count: failures.length, shown: proposal.failuresShown },
    errors: proposal.errors,
  };
  if (proposal.kind === "failed") {
    return {
      state: { ...state, passRate, idleEpochs: 0 },
      record: { ...asked, outcome: "failed", note: proposal.cause },
      candidates: [],
    };
  }

  const referee = losingWhenRejected(context, losingWhenStealing(context, classicReferee(parts, context)));
  const rounds = await playRounds({ ...state, passRate }, proposal.drafts, {
    proposer,
    rights: fileRights(context),
    retriesEdits: false,
    referee,
  });
  const leading = leadingAttempt(rounds.attempts);
  const merged = leading && leading.parentHash !== best.hash;
  const idleEpochs = leading ? 0 : state.idleEpochs + 1;
  return {
    state: { ...rounds.state, idleEpochs, stop: idleEpochs >= MOST_IDLE_EPOCHS ? "idle" : rounds.state.stop },
    record: {
      ...asked,
      ...summarizeRounds(rounds),
      rationale: proposal.rationale,
      validationAfter: leading?.validation ?? null,
      comparison: merged
        ? await compareAtGate(context, best.hash, leading.hash)
        : (leading?.comparison ?? null),
    },
    candidates: rounds.candidates,
  };
}
