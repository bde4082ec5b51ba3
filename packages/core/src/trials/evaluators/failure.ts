import type { Case } from "../../cases/case";
import type { WorkSummary } from "../../cases/work";

declare const training: unique symbol;

/** A case from the training split. Only those have this type, so passing a proposer any other case does not compile. */
export type TrainingCase = Case & { readonly [training]: true };

/** A training case that failed, with its worst answer. For a missed query, the answer is the rival that loaded instead. */
export type Failure = {
  testCase: TrainingCase;
  score: number;
  answer: string;
  feedback: string;
  /** What the agent did in that episode, when it had a workspace. */
  work?: WorkSummary;
};
