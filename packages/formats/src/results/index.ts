export { cautionsIn } from "./cautions";
export { factsOf } from "./facts";
export { gateReading, sealedComparison } from "./gate";
export { type Measured, measurer, USES } from "./measured";
export type { RunOutcome, RunSource } from "./outcome";
export { planResults } from "./plan";
export { runResults } from "./results";
export { pairedResult, taskScoresByModel } from "./scores";
export type { EvalResult, OptimizeResult, PlanResult, RunResult } from "./types";
