import { listedTrials } from "./answers";
import type { RunOutcome } from "./outcome";
import type { RunKeys } from "./types";

/** The judge, and each of its decisions on the original and on the best, in the dataset's order. */
export function judgeJson(outcome: RunOutcome): Pick<RunKeys, "judge_model" | "judgements" | "judge_marks"> {
  const { config } = outcome.state;
  if (config.judge === null) return { judge_model: null };

  const judgements = listedTrials(outcome).flatMap(({ trial: { outcome: graded }, keys }) =>
    ((graded.kind === "judged" && graded.judgements) || []).map(({ expectation, passed, evidence }) => ({
      ...keys,
      ...{ expectation, passed, evidence },
    })),
  );
  const { marked = 0, right = 0 } = outcome.agreement ?? {};
  return { judge_model: config.judge, judgements, judge_marks: { marked, right } };
}
