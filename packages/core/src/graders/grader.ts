import type { Case } from "../cases/case";
import type { JudgeDecision } from "../cases/check";
import type { TrialOutcome } from "../stats/score";
import type { Episode } from "./episode";

/**
 * Scores an episode, or says why it cannot be judged. `given` is what else this kind of grader needs: the judge's
 * decisions for a case's own checks, or the signal and the time limit for a user's function.
 */
export type Grader<Given> = (testCase: Case, episode: Episode, given: Given) => Promise<TrialOutcome>;

/** A grader that is part of Whetstone. It makes no call, so it is given what the judge has decided, if anything. */
export type BuiltInGrader = Grader<JudgeDecision[] | undefined>;
