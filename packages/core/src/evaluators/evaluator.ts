import type { Case } from "../cases/case";
import type { Documents } from "../documents";
import type { JudgeDecision } from "../graders/check";
import type { Score, Trial, TrialOutcome } from "../loop/records";
import type { ModelReply, ModelRequest } from "../model";
import type { Failure, TrainingCase } from "../proposers/proposer";
import type { Scored } from "../stats/scores";

type Prompt = Omit<ModelRequest, "timeoutMs">;

/** How documents are tried on a case. The loop makes the call, so an evaluator does no I/O. */
export type Evaluator = {
  prompt(documents: Documents, testCase: Case): Prompt;
  /** `judgements` are the judge's, for a case with written expectations. */
  judge(testCase: Case, reply: ModelReply, judgements?: JudgeDecision[]): Promise<TrialOutcome>;
  /** A case that any model must pass. If one does not, the measurement is broken. */
  control: Case | null;
  /** The trials of these cases, as they count towards a score. */
  settle(cases: readonly Case[], trials: readonly Trial[]): readonly Scored[];
  /** Trials that were never made count as unjudged. */
  score(cases: readonly Case[], trials: readonly Trial[]): Score;
  /** Worst first. Ties stay in the order of `train`. */
  failures(train: readonly TrainingCase[], trials: readonly Trial[]): Failure[];
};
