import type { Case } from "../../cases/case";

declare const training: unique symbol;

/** Only the training split has this type, so handing a proposer any other case does not compile. */
export type TrainingCase = Case & { readonly [training]: true };

/** A training case that failed, with its worst answer. A missed query's answer is the rival that took it. */
export type Failure = { testCase: TrainingCase; score: number; answer: string; feedback: string };
