import type { Check, CodeCheck } from "../cases/check";
import { type CaseRules, isScored } from "../cases/left-out";
import { atThreshold } from "../cases/weights";
import { InterruptedError } from "../errors";
import { grade } from "./grade";
import type { BuiltInGrader, CodeRunner } from "./grader";
import { brokenGuard } from "./on-work/mock-guards";
import { CheckError } from "./outcome";
import { ruleRunner, type Stopping } from "./timed/runner";

/** With `Stopping`, a stopped step does not wait for slow checks. */
export type GradingPorts = Stopping & { runCode?: CodeRunner | undefined };

/** Grades an episode by its case's own checks. */
export function checksGrader(
  labels: readonly string[],
  ports: GradingPorts = {},
  rules: CaseRules & { skillName?: string } = { graders: [] },
): BuiltInGrader {
  const runRule = ruleRunner(ports);
  const { runCode, signal = new AbortController().signal } = ports;
  const { skillName } = rules;
  const scores = (check: Check): boolean => isScored(check, rules);
  return async (testCase, episode, judgements) => {
    const { checks = [], input, threshold } = testCase;
    const truncated = episode.stop === "cut-off";
    try {
      const setting = {
        ...{
          question: input,
          truncated,
          decisions: judgements,
          runRule,
          episode,
          skillName,
          isScored: scores,
        },
        runCode: runCode && ((check: CodeCheck) => runCode(check, testCase, episode, signal)),
      };
      const each = await grade(checks, episode.output, labels, setting);
      const graded = atThreshold(each, threshold);
      const broken = await brokenGuard(testCase, episode, runRule);
      return {
        kind: "judged",
        ...graded,
        ...(broken && { score: 0, feedback: broken.evidence, checks: [broken, ...(each.checks ?? [])] }),
        ...(judgements && { judgements }),
        ...(truncated && { cutOff: true }),
      };
    } catch (error) {
      if (error instanceof CheckError) return { kind: "unjudged", reason: error.message };
      throw signal.aborted ? new InterruptedError() : error;
    }
  };
}
