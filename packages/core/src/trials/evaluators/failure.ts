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
  /** The hash of the version that gave the answer, in a search that keeps answers from one version to the next. */
  hash?: string;
  /** Which version gave the answer, when it is not the one that the optimizer is shown. */
  from?: { beforeEpoch: number } | "another-version" | "earlier-run";
  /** The case passed until the edits of this epoch were kept. */
  passedBefore?: number;
};
