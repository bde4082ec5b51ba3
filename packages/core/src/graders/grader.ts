import type { Case } from "../cases/case";
import type { CodeCheck, Grade, JudgeDecision } from "../cases/check";
import type { TrialOutcome } from "../stats/score";
import type { Episode } from "./episode";

/**
 * Scores an episode, or says why it cannot be judged. `given` is what else this kind of grader needs: the judge's
 * decisions for a case's own checks, or the signal and the time limit for a user's function.
 */
export type Grader<Given> = (testCase: Case, episode: Episode, given: Given) => Promise<TrialOutcome>;

/** A grader that is part of Whetstone. It makes no call, so it is given what the judge has decided, if anything. */
export type BuiltInGrader = Grader<JudgeDecision[] | undefined>;

/** Grades by a check's code, with its `negate` applied. Throws a `CheckError` when the code cannot be run or cannot decide. */
export type CodeRunner = (
  check: CodeCheck,
  testCase: Case,
  episode: Episode,
  signal: AbortSignal,
) => Promise<Grade>;
