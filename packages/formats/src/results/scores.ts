import { type Comparison, compare, evaluatorFor, type Score } from "@whetstone/core";
import { gateUse } from "@whetstone/core/result";

import type { Side } from "./held-out";
import { measurer } from "./measured";
import type { RunOutcome } from "./outcome";

/** The original against the best, on those of the gate's cases that were judged for both. */
export function pairedResult(outcome: RunOutcome): Comparison | null {
  const { config, original, best } = outcome.state;
  const { cases, on } = measurer(outcome);
  const use = gateUse(outcome);
  const { settle } = evaluatorFor(config, outcome.cases.labels);
  const [before, after] = [on(original.hash, use), on(best.hash, use)];
  const whole = [original, best].every((side) => (use === "train" ? side.train : side.validation));
  if (!whole || !before.score || !after.score) return null;
  return compare(settle(cases(use), before.trials), settle(cases(use), after.trials));
}

/** The best on each target of a task set that has a score. */
export function taskScoresByModel(
  outcome: RunOutcome,
  side: Side = "best",
): { model: string; score: Score }[] {
  const { config } = outcome.state;
  return config.targets.flatMap((model) => {
    const alone = { ...outcome.state, config: { ...config, targets: [model] } };
    const trials = outcome.trials.filter((trial) => trial.model === model);
    const { score } = measurer({ ...outcome, state: alone, trials }).headline(side);
    return score ? [{ model, score }] : [];
  });
}
