import { withoutReasoning } from "../graders/answer/reasoning";
import { caseScores } from "../stats/scores";
import type { Failure, TrainingCase } from "../trials/evaluators/failure";
import type { Trial } from "../trials/records";
import { judgedTrials } from "../trials/trials";
import type { SearchContext } from "./config";
import type { Sighting } from "./memory";

/** A version's answer to a training case, right or wrong. */
export type Recalled = Failure & { hash: string; passed: boolean };

/** The one place where cases become training cases. */
export function trainingCases({ ports }: SearchContext): readonly TrainingCase[] {
  return ports.cases.train as readonly TrainingCase[];
}

/** The ids of the cases that passed and failed in these trials. A case that was not judged is in neither list. */
export function sortOut(
  { evaluator }: SearchContext,
  cases: readonly TrainingCase[],
  trials: readonly Trial[],
): { passed: string[]; failed: string[] } {
  const failed = evaluator.failures(cases, trials).map(({ testCase }) => testCase.id);
  const judged = caseScores(evaluator.settle(cases, trials));
  return { failed, passed: cases.map(({ id }) => id).filter((id) => judged.has(id) && !failed.includes(id)) };
}

/**
 * The answers of these sightings, one to a case: the failures, worst first, and then the passes. It makes no call.
 * It reads only what is named, since on a replay the journal also has the rest of the epoch, and only training cases.
 */
export async function recall(context: SearchContext, sightings: readonly Sighting[]): Promise<Recalled[]> {
  const hashes = new Map(sightings.map(({ caseId, hash }) => [caseId, hash]));
  const cases = trainingCases(context).filter(({ id }) => hashes.has(id));
  const trials: Trial[] = [];
  for (const hash of new Set(hashes.values())) {
    const judged = [...(await judgedTrials(context, hash)).values()];
    trials.push(...judged.filter(({ caseId }) => hashes.get(caseId) === hash));
  }
  // Sort the trials, since the journal returns them in any order and the first of equally bad answers is shown.
  trials.sort((a, b) => (a.callKey < b.callKey ? -1 : 1));

  const failures = context.evaluator.failures(cases, trials);
  const passed = new Set(sortOut(context, cases, trials).passed);
  const passes = cases.flatMap((testCase) => {
    const trial = trials.find(({ caseId }) => caseId === testCase.id);
    if (!passed.has(testCase.id) || trial?.outcome.kind !== "judged") return [];
    const { work } = trial.outcome;
    const answer = withoutReasoning(trial.answer ?? "");
    return [{ testCase, score: 1, answer, feedback: "", ...(work && { work }) }];
  });
  return [...failures, ...passes].map((each) => ({
    ...each,
    hash: hashes.get(each.testCase.id) ?? "",
    passed: passed.has(each.testCase.id),
  }));
}

export async function recallFailures(
  context: SearchContext,
  sightings: readonly Sighting[],
): Promise<Recalled[]> {
  return (await recall(context, sightings)).filter(({ passed }) => !passed);
}
