import type { Case } from "../../cases/case";
import type { BuiltInGrader } from "../../graders/grader";
import type { ModelRequest } from "../../model";
import type { Documents } from "../../skill/documents";
import type { Score } from "../../stats/score";
import type { Scored } from "../../stats/scores";
import type { Trial } from "../records";
import type { Failure, TrainingCase } from "./failure";

type Prompt = Omit<ModelRequest, "timeoutMs">;

/** All that differs between a task set and a trigger set: what is asked, how it is graded, and how scores add up. */
export type Evaluator = {
  /** The case as one turn of text. Plans work out a call's cost from it. */
  prompt(documents: Documents, testCase: Case): Prompt;
  grade: BuiltInGrader;
  /** A case that any model must pass. If one does not, the measurement is broken. */
  control: Case | null;
  /** The trials as they count towards a score. On a trigger set, the tries of one query on one model become one result. */
  settle(cases: readonly Case[], trials: readonly Trial[]): readonly Scored[];
  /** Trials that were never made count as unjudged. */
  score(cases: readonly Case[], trials: readonly Trial[]): Score;
  /** The training cases that failed, the worst first. Ties stay in the order of `train`. */
  failures(train: readonly TrainingCase[], trials: readonly Trial[]): Failure[];
};
