import type { CaseKind } from "../cases/case";
import type { RunConfig } from "../loop/config";
import type { Evaluator } from "./evaluator";
import { taskEvaluator } from "./task";
import { triggerEvaluator } from "./trigger";

const EVALUATORS: Record<CaseKind, (config: RunConfig, labels: readonly string[]) => Evaluator> = {
  task: taskEvaluator,
  trigger: triggerEvaluator,
};

export function evaluatorFor(config: RunConfig, labels: readonly string[]): Evaluator {
  return EVALUATORS[config.kind](config, labels);
}
