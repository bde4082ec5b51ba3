import type { Check, CheckResult, Observation } from "@whetstone/core";

import type { ShownTrial } from "../runs/trials";

type CommandOutput = Omit<Extract<Observation, { kind: "command" }>, "kind"> & { run: string };

export type ShownCheck = CheckResult & {
  /** For one of the judge's expectations: its place among the trial's judgements. */
  judgement?: number;
  command?: CommandOutput;
};

type Source = Pick<ShownCheck, "judgement" | "command">;

/**
 * A trial's results, each with the decision or the command's output behind it. Results are in the order of the checks
 * that were run, with one for each of the judge's expectations.
 */
export function showChecks(
  checks: readonly Check[],
  { checks: results, judgements }: Pick<ShownTrial, "checks" | "judgements">,
  observations: readonly (Observation | null)[],
): ShownCheck[] {
  const sources = checks.flatMap((check, index): Source[] => {
    if (check.weight === 0) return [];
    if (check.grader === "judge") {
      return judgements.flatMap(({ expectation }, judgement) =>
        check.expectations.includes(expectation) ? { judgement } : [],
      );
    }
    const seen = observations[index];
    if (check.grader !== "command" || seen?.kind !== "command") return [{}];
    const { kind: _kind, ...output } = seen;
    return [{ command: { ...output, run: check.run } }];
  });
  return results.map((result, index) => ({ ...result, ...sources[index] }));
}
