import type { Trial } from "../loop/records";
import { caseScores } from "../stats/scores";
import type { Failure, TrainingCase } from "./proposer";

/** The judged training cases that scored below 1, worst first. Ties stay in the run's seeded order. */
export function failuresOf(train: readonly TrainingCase[], trials: readonly Trial[]): Failure[] {
  const worst = new Map<string, { score: number; answer: string; feedback: string }>();
  for (const { caseId, answer, outcome } of trials) {
    if (outcome.kind === "judged" && outcome.score < (worst.get(caseId)?.score ?? 1)) {
      worst.set(caseId, { score: outcome.score, answer: answer ?? "", feedback: outcome.feedback });
    }
  }
  const scores = caseScores(trials);
  return train
    .flatMap((testCase) => {
      const trial = worst.get(testCase.id);
      return trial ? [{ ...trial, testCase, score: scores.get(testCase.id) ?? trial.score }] : [];
    })
    .sort((a, b) => a.score - b.score);
}
