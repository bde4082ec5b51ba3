import type { CaseKind } from "../../cases/case";
import type { Stopping } from "../../graders/timed/runner";
import type { TrialConfig } from "../config";
import type { Evaluator } from "./evaluator";
import { taskEvaluator } from "./task";
import { triggerEvaluator } from "./trigger";

const EVALUATORS: Record<CaseKind, typeof evaluatorFor> = {
  task: taskEvaluator,
  trigger: triggerEvaluator,
};

/** With `stopping`, a step that is stopped does not wait for its slow checks. */
export function evaluatorFor(config: TrialConfig, labels: readonly string[], stopping?: Stopping): Evaluator {
  return EVALUATORS[config.kind](config, labels, stopping);
}
