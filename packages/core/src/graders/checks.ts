import { atThreshold } from "../cases/weights";
import { grade } from "./grade";
import type { BuiltInGrader } from "./grader";
import { CheckError } from "./outcome";
import { ruleRunner, type Stopping } from "./timed/runner";

/** Grades an episode by its case's own checks. With `stopping`, a stopped step does not wait for slow checks. */
export function checksGrader(labels: readonly string[], stopping?: Stopping): BuiltInGrader {
  const runRule = ruleRunner(stopping);
  return async ({ checks = [], input, threshold }, { output, stop }, judgements) => {
    const truncated = stop === "cut-off";
    try {
      const setting = { question: input, truncated, decisions: judgements, runRule };
      const graded = atThreshold(await grade(checks, output, labels, setting), threshold);
      return {
        kind: "judged",
        ...graded,
        ...(judgements && { judgements }),
        ...(truncated && { cutOff: true }),
      };
    } catch (error) {
      if (error instanceof CheckError) return { kind: "unjudged", reason: error.message };
      throw error;
    }
  };
}
