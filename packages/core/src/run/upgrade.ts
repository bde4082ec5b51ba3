// Moves a run that began under earlier grading rules to the current ones.

import { episodeOf } from "../graders/episode";
import { needsJudge } from "../graders/judge/expectations";
import type { SearchContext } from "../search/config";
import { samplesCases } from "../search/presets";
import { gateSplit, measureOn } from "../search/standing";
import { type Standing, start } from "../search/state";
import type { Score } from "../stats/score";
import { contextOf } from "../trials/context";
import { refusalOf } from "../trials/grading";
import { BudgetError, haltOf } from "../trials/halt";
import type { Ports } from "../trials/ports";
import type { Trial } from "../trials/records";
import { abilitiesOf } from "../trials/target";
import type { RunState } from "./config";
import type { StepResult } from "./step";

const unscored = (standing: Standing): Standing => ({ ...standing, train: null, validation: null });

/**
 * Clears everything that the earlier rules decided, except which version is the best. Versions that those rules
 * rejected may be tried again. Only `keptHashes`, the versions that have been the best at some point, stay banned.
 */
export function upgradeState(earlier: RunState, keptHashes: readonly string[]): RunState {
  const { config, phase, epoch, original, best, candidates, descriptions, skipped, callsSpent, stop } =
    earlier;
  const { cursor, window } = earlier.search;
  const fresh = start(config, best.documents, original.documents);
  return {
    ...fresh,
    ...{ phase, epoch, candidates, descriptions, skipped, callsSpent, stop },
    ...(earlier.folds && { folds: earlier.folds }),
    upgrade: { rules: earlier.rules, epoch, regraded: false },
    original: unscored(original),
    best: unscored(best),
    banned: [...keptHashes],
    search: { ...fresh.search, cursor, window },
  };
}

export type UngradedTrial = Omit<Trial, "answer" | "outcome">;

/**
 * Makes a function that grades a trial from its stored answer, which costs nothing. It skips trials that need the
 * judge: judge calls cost money, so they are made again only when a step needs that trial.
 */
export function regrader(state: RunState, ports: Ports): (trial: UngradedTrial) => Promise<void> {
  const { evaluator } = contextOf(state, ports);
  const { train, validation, sealed, measured } = ports.cases;
  const cases = new Map([train, validation, sealed, measured].flat().map((each) => [each.id, each]));
  return async (trial) => {
    const testCase = cases.get(trial.caseId);
    const reply = ports.journal.call(trial.callKey)?.result;
    if (!testCase || reply?.kind !== "answered") return;
    const refusal = refusalOf(abilitiesOf(state.config, trial.model), reply);
    if (!refusal && needsJudge(testCase)) return;
    const outcome = refusal ?? (await evaluator.grade(testCase, episodeOf(reply), undefined));
    ports.journal.saveTrial({ ...trial, answer: reply.text, outcome });
  };
}

/** The score that the journal's trials give, or null unless every case of the split has been tried. */
async function storedScore(
  { evaluator, ports }: SearchContext,
  { hash }: Standing,
  split: "train" | "validation",
): Promise<Score | null> {
  const cases = ports.cases[split];
  const ids = new Set(cases.map(({ id }) => id));
  const trials = (await ports.journal.trials(hash)).filter(({ caseId }) => ids.has(caseId));
  if (cases.length === 0 || new Set(trials.map(({ caseId }) => caseId)).size < cases.length) return null;
  const score = evaluator.score(cases, trials);
  return score.mean === null ? null : score;
}

async function rescored(context: SearchContext, state: RunState, standing: Standing): Promise<Standing> {
  // A classic run's result is its scores on the gate's cases, so those are worth new judge calls.
  if (state.config.method !== null && !samplesCases(state.config) && state.phase !== "baseline") {
    await measureOn(context, gateSplit(context), standing).catch((error: unknown) => {
      if (!(error instanceof BudgetError)) throw error;
    });
  }
  return {
    ...standing,
    train: await storedScore(context, standing, "train"),
    validation: await storedScore(context, standing, "validation"),
  };
}

/**
 * The step that ends an upgrade, once the stored answers are graded. It scores the original and the best version again.
 */
export async function finishUpgrade(state: RunState, ports: Ports): Promise<StepResult> {
  const context = contextOf(state, ports);
  const spentBefore = ports.journal.spent();
  try {
    const best = await rescored(context, state, state.best);
    const original = best.candidate === 0 ? best : await rescored(context, state, state.original);
    const upgrade = state.upgrade && { ...state.upgrade, regraded: true };
    // The calls of the step that was under way stay out of this count, because that step will replay them.
    const callsSpent = state.callsSpent + ports.journal.spent() - spentBefore;
    const next = { ...state, original, best, upgrade, callsSpent };
    return { kind: "advanced", state: next, record: null, candidates: [] };
  } catch (error) {
    return haltOf(error);
  }
}
