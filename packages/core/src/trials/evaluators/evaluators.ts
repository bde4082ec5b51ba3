import type { CaseKind } from "../../cases/case";
import type { GradingPorts } from "../../graders/checks";
import type { TrialConfig } from "../config";
import type { Evaluator } from "./evaluator";
import { taskEvaluator } from "./task";
import { triggerEvaluator } from "./trigger";

const EVALUATORS: Record<CaseKind, typeof evaluatorFor> = {
  task: taskEvaluator,
  trigger: triggerEvaluator,
};

export function evaluatorFor(
  config: TrialConfig,
  labels: readonly string[],
  ports?: GradingPorts,
): Evaluator {
  return EVALUATORS[config.kind](config, labels, ports);
}
