import type { EvalResult } from "./eval";
import type { OptimizeResult } from "./optimize";

export type * from "./eval";
export type * from "./optimize";
export type * from "./plan";
export type * from "./run";
export type * from "./sections";
export type * from "./tasks";
export type * from "./triggers";

/** `Own`, on which the keys that only `Other` has can be read, as undefined. */
type Lacking<Own, Other> = Own & { [Key in Exclude<keyof Other, keyof Own>]?: undefined };

/**
 * The result of an evaluation or of an optimization, as `resume()` returns it. Any key of either can be read, and is
 * undefined if this run does not have it. Checking `best_docs` tells TypeScript which of the two it is.
 */
export type RunResult = Lacking<EvalResult, OptimizeResult> | Lacking<OptimizeResult, EvalResult>;
export type * from "./these-cases";
export type * from "./work";
