export { cautionsIn } from "./cautions";
export { gateReading, sealedComparison } from "./gate";
export { gateUse, type Measured, measurer, resultUse, USES } from "./measured";
export type { RunOutcome, RunSource } from "./outcome";
export { planResults } from "./plan";
export { runResults } from "./results";
export { pairedResult, taskScoresByModel } from "./scores";
