import { withoutReasoning } from "../answer/reasoning";
import { documentBlocks } from "../documents";
import { grade } from "../graders/grade";
import { CheckError } from "../graders/outcome";
import { ruleRunner, type Stopping } from "../graders/timed/runner";
import { atThreshold } from "../graders/weights";
import type { RunConfig } from "../loop/config";
import type { Trial } from "../loop/records";
import type { Failure, TrainingCase } from "../proposers/proposer";
import { caseScores, summarize } from "../stats/scores";
import type { Evaluator } from "./evaluator";

function failures(train: readonly TrainingCase[], trials: readonly Trial[]): Failure[] {
  const worst = new Map<string, { score: number; answer: string; feedback: string }>();
  for (const { caseId, answer, outcome } of trials) {
    if (outcome.kind === "judged" && outcome.score < (worst.get(caseId)?.score ?? 1)) {
      worst.set(caseId, {
        score: outcome.score,
        answer: withoutReasoning(answer ?? ""),
        feedback: outcome.feedback,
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
  { targets, repeats }: RunConfig,
  labels: readonly string[],
  stopping?: Stopping,
): Evaluator {
  const runRule = ruleRunner(stopping);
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
    async judge({ checks = [], input, threshold }, reply, judgements) {
      try {
        const setting = { question: input, truncated: reply.truncated, decisions: judgements, runRule };
        const graded = atThreshold(await grade(checks, reply.text, labels, setting), threshold);
        return {
          kind: "judged",
          ...graded,
          ...(judgements && { judgements }),
          ...(reply.truncated && { cutOff: true }),
        };
      } catch (error) {
        if (error instanceof CheckError) return { kind: "unjudged", reason: error.message };
        throw error;
      }
    },
    control: null,
    settle: (_cases, trials) => trials,
    score: (cases, trials) => summarize(trials, cases.length * targets.length * repeats),
    failures,
  };
}
