import { type Comparison, compare, evaluatorFor, type Score } from "@whetstone/core";

import { gateUse, measurer } from "./measured";
import type { RunOutcome } from "./outcome";

/** The original against the best, on those of the gate's cases that were judged for both. */
export function pairedResult(outcome: RunOutcome): Comparison | null {
  const { config, original, best } = outcome.state;
  const { cases, on } = measurer(outcome);
  const use = gateUse(outcome);
  const { settle } = evaluatorFor(config, outcome.cases.labels);
  const [before, after] = [on(original.hash, use), on(best.hash, use)];
  if (!before.score || !after.score) return null;
  return compare(settle(cases(use), before.trials), settle(cases(use), after.trials));
}

/** The best on each target of a task set. */
export function taskScoresByModel(outcome: RunOutcome): { model: string; score: Score }[] {
  const { config, best } = outcome.state;
  const { cases, on } = measurer(outcome);
  const use = gateUse(outcome);
  const { trials } = on(best.hash, use);
  return config.targets.map((model) => {
    const own = trials.filter((trial) => trial.model === model);
    return { model, score: evaluatorFor({ ...config, targets: [model] }, []).score(cases(use), own) };
  });
}
