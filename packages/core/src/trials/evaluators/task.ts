import { withoutReasoning } from "../../graders/answer/reasoning";
import { checksGrader, type GradingPorts } from "../../graders/checks";
import { documentBlocks } from "../../skill/documents";
import { caseScores, summarize } from "../../stats/scores";
import type { TrialConfig } from "../config";
import type { Trial } from "../records";
import type { Evaluator } from "./evaluator";
import type { Failure, TrainingCase } from "./failure";

function failures(train: readonly TrainingCase[], trials: readonly Trial[]): Failure[] {
  const worst = new Map<string, Omit<Failure, "testCase">>();
  for (const { caseId, answer, outcome } of trials) {
    if (outcome.kind === "judged" && outcome.score < (worst.get(caseId)?.score ?? 1)) {
      worst.set(caseId, {
        score: outcome.score,
        answer: withoutReasoning(answer ?? ""),
        feedback: outcome.feedback,
        ...(outcome.work && { work: outcome.work }),
      });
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

export function taskEvaluator(
  config: TrialConfig,
  labels: readonly string[],
  ports?: GradingPorts,
): Evaluator {
  const { targets, repeats } = config;
  return {
    prompt(documents, { input, context = [] }) {
      // The documents come first, where a provider can cache them across cases.
      const instructions = context.flatMap(({ role, content }) => (role === "system" ? [content] : []));
      const earlier = context.flatMap(({ role, content }) => (role === "system" ? [] : [{ role, content }]));
      const blocks = documents.skill === "" && documents.guidance === null ? [] : [documentBlocks(documents)];
      return {
        system: [...blocks, ...instructions].join("\n\n"),
        cacheSystem: instructions.length === 0,
        messages: [...earlier, { role: "user", content: input }],
      };
    },
    grade: checksGrader(labels, ports, config),
    control: null,
    settle: (_cases, trials) => trials,
    score: (cases, trials) => summarize(trials, cases.length * targets.length * repeats),
    failures,
  };
}
