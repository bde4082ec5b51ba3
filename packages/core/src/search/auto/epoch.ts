import { editKey } from "../../skill/edits/edit";
import { BudgetError } from "../../trials/halt";
import { mostCallsPerCase } from "../../trials/trials";
import type { SearchContext } from "../config";
import { fileRights } from "../file-rights";
import { rememberPasses } from "../memory";
import { epochRecord, MOST_IDLE_EPOCHS, type SearchAdvance } from "../procedure";
import type { Draft, Proposer } from "../proposer";
import { losingWhenRejected } from "../rejected-requests";
import { leadingAttempt, playRounds, summarizeRounds } from "../rounds";
import { gateSplit, remeasured } from "../standing";
import type { SearchState } from "../state";
import { losingWhenStealing } from "../stealing";
import type { EpochSoFar } from "./epoch-so-far";
import { gatherEdits, propose } from "./gather";
import { learnFromRaces, seenToPass } from "./lessons";
import { mayPropose } from "./optimizer-share";
import { Purse } from "./purse";
import { raceReferee } from "./race";
import { recheckPool } from "./recheck";
import { GROUP_CASES, MOST_DRY_EPOCHS, thoroughnessOf } from "./rules";
import { sample } from "./sample";

/** An epoch starts only if the budget covers one group of a race, since otherwise it could keep nothing. */
function assertAffordable({ config, callsSpent }: SearchState, context: SearchContext): void {
  const group = Math.min(GROUP_CASES, context.ports.cases[gateSplit(context)].length);
  const least = 2 * group * mostCallsPerCase(config) + Number(config.optimizer !== null);
  if (callsSpent + least > context.budget.limits.calls) throw new BudgetError("budget");
}

async function raceDrafts(
  progress: EpochSoFar,
  context: SearchContext,
  proposer: Proposer,
  drafts: Draft[],
): Promise<void> {
  const { record } = progress;
  const referee = losingWhenRejected(context, losingWhenStealing(context, raceReferee(context, proposer)));
  const rounds = await playRounds(progress.state, drafts, {
    proposer,
    rights: fileRights(context),
    referee,
    retriesEdits: proposer.separateEdits,
  });
  const summary = summarizeRounds(rounds);
  const leading = leadingAttempt(rounds.attempts);
  const screenedOut = record.screenings.length > 0 && drafts.length === 0;
  const why = record.skipped.some(({ cause }) => cause === "broke-cases")
    ? "Each edit that improved its failures also broke cases that had passed."
    : "No edit improved the failures that it was meant for.";
  const unusable = record.proposed.length > 0 && drafts.length === 0;
  const search = await learnFromRaces(rounds.state.search, context, rounds.attempts, progress.probes);
  progress.state = { ...rounds.state, search };
  progress.candidates = rounds.candidates;
  progress.record = {
    ...record,
    ...summary,
    ...(unusable && { note: "None of the proposed edits could be applied." }),
    ...(screenedOut && { outcome: "rejected", note: why }),
    proposed: record.proposed.length > 0 ? record.proposed : summary.proposed,
    skipped: [...record.skipped, ...summary.skipped],
    validationAfter: leading?.validation ?? null,
    comparison: leading?.comparison ?? null,
  };
}

async function search(progress: EpochSoFar, context: SearchContext, proposer: Proposer): Promise<void> {
  progress.state = { ...progress.state, search: await recheckPool(progress, context) };
  const { poolFailures } = thoroughnessOf(context.config, proposer);
  const { search, failures, score, passRate: sampled } = await sample(progress, context, poolFailures);
  const whole = score?.cases === context.ports.cases.train.length;
  const state = whole ? remeasured(progress.state, { train: score }) : progress.state;
  progress.state = { ...state, search };
  progress.record.train = score;
  if (failures.length === 0) {
    progress.state.stop = "no-training-failures";
    progress.record.outcome = "no-failures";
    progress.record.note = "No training case fails, so there is nothing to learn from.";
    return;
  }

  const passRate = sampled ?? state.passRate ?? 0;
  progress.state.passRate = passRate;
  const ask = proposer.separateEdits ? gatherEdits : propose;
  const drafts = await ask(progress, context, { proposer, failures, passRate });
  if (progress.record.outcome !== "failed") await raceDrafts(progress, context, proposer, drafts ?? []);
}

/** Whether an epoch that kept nothing had only edits to try that were rejected or skipped before it began. */
function nothingNew(
  { rejected, skipped }: SearchState,
  { outcome, proposed }: EpochSoFar["record"],
): boolean {
  if (outcome !== "rejected") return outcome === "idle";
  const known = new Set([...rejected.flat(), ...skipped.map(({ edit }) => edit)].map(editKey));
  return proposed.every((edit) => known.has(editKey(edit)));
}

/** Updates the pool with what kept edits were seen to fix and to break, and counts the epochs that kept nothing. */
function settle(from: SearchState, { state, record, probes, broken }: EpochSoFar): SearchState {
  const relapsed = record.outcome === "kept" ? broken : [];
  const failed = relapsed.map(({ caseId }) => caseId);
  const search = rememberPasses(state.search, state.best.hash, { passed: [], failed });
  const edits = record.attempts.flatMap(({ kept, edits }) => (kept ? edits : []));
  const cited = new Set(edits.flatMap(({ cases }) => cases));
  const fixed = seenToPass(probes, edits);
  const idle = record.outcome === "idle";
  // If nothing was kept, drop the older half of the failures to make room. If there was nothing to try, drop them all.
  const stale = record.outcome === "kept" ? 0 : Math.floor(search.pool.length / (idle ? 1 : 2));
  const pool = search.pool
    .slice(stale)
    .filter(({ caseId }) => !fixed.has(caseId) && !failed.includes(caseId))
    .map((failure) => (cited.has(failure.caseId) ? { ...failure, cited: true as const } : failure));
  const dryEpochs = record.outcome === "kept" ? 0 : search.dryEpochs + 1;
  const idleEpochs = nothingNew(from, record) ? state.idleEpochs + 1 : 0;
  const exhausted = idleEpochs >= MOST_IDLE_EPOCHS;
  const stop = state.stop ?? (exhausted ? "idle" : dryEpochs >= MOST_DRY_EPOCHS ? "no-gain" : null);
  // Edits that were rejected for an earlier version may work on the new one. Those that were just trimmed from the
  // batch stay, so that the optimizer sees what they broke.
  const trimmed = new Set(record.skipped.flatMap(({ cause, edit }) => (cause === "broke-cases" ? edit : [])));
  const rejected = state.rejected.filter(
    (batch) => record.outcome !== "kept" || batch.some((edit) => trimmed.has(edit)),
  );
  return {
    ...state,
    rejected,
    stop,
    idleEpochs,
    search: { ...search, pool: [...pool, ...relapsed], dryEpochs },
  };
}

/** One epoch: sample training cases for failures, ask for edits, screen each one, trim the batch, and race it. */
export async function autoEpoch(
  proposer: Proposer,
  from: SearchState,
  context: SearchContext,
): Promise<SearchAdvance> {
  assertAffordable(from, context);
  if (!mayPropose(from, context, proposer)) throw new BudgetError("budget");
  const progress: EpochSoFar = {
    state: from,
    candidates: [],
    probes: [],
    broken: [],
    purse: new Purse(from, context),
    record: epochRecord({
      epoch: context.epoch,
      outcome: "unfinished",
      note: "The budget ran out before a candidate could be raced.",
      parentHash: from.best.hash,
    }),
  };
  try {
    await search(progress, context, proposer);
  } catch (error) {
    if (!(error instanceof BudgetError)) throw error;
    progress.state = { ...progress.state, stop: error.limit };
  }
  const { probes: _probes, broken: _broken, purse, ...advance } = progress;
  return { ...advance, ...(purse.economised && { economised: true }), state: settle(from, progress) };
}
