import type { Json } from "./json";

/** What `eval` prints, and what `evaluate` returns. */
export type EvalResult = Json;

/** What `optimize` prints and returns. */
export type OptimizeResult = Json;

/** What a dry run prints and returns. */
export type PlanResult = Json;
