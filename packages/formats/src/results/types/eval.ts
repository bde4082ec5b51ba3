import type { ComparisonKeys, FailureCounts, RunKeys, ScoreGain } from "./run";
import type { TheseCasesKeys } from "./these-cases";
import type { TriggerEvalKeys, TriggerModelFigures } from "./triggers";
import type { CaseEntry } from "./work";

/** What `whetstone eval` prints, and what `evaluate()` returns. */
export type EvalResult = RunKeys &
  FailureCounts &
  Partial<BaselineKeys> &
  Partial<TriggerEvalKeys> & {
    /** The mean over the judged cases. On a trigger set it is the mean of the targets' accuracies. */
    score: number | null;
    /** The lower end of the score's 95% interval. */
    low: number | null;
    /** The upper end of the score's 95% interval. */
    high: number | null;
    /** How many cases there were to measure. */
    cases: number;
    /** How many trials have a score. */
    judged: number;
    /** How many trials have a score of 1. It is null when `score` is. */
    passed: number | null;
    /**
     * Whether an earlier run used some of these cases to make the skill, so that the score runs high. Only a server
     * knows, so it is null without `--server`.
     */
    optimistic: boolean | null;
    /**
     * Each target's own figures, by its name. On a task set, a target with no score is left out. On a trigger set it
     * is null when `score` is.
     */
    per_model: Record<string, Partial<TaskModelFigures & TriggerModelFigures>> | null;
    /** On a task set, each case with its trials and their checks, in the dataset's order. */
    per_case?: CaseEntry[];
  };

/** What `eval` adds with `--baseline`. */
export type BaselineKeys = ComparisonKeys &
  TheseCasesKeys & {
    /** Whether the skill was compared with another version or with no skill. */
    baseline: "version" | "no-skill";
    /** The skill's gain over the baseline. It is null if they were not compared. */
    gain: ScoreGain | null;
  };

/** One target's figures on a task set. */
export type TaskModelFigures = {
  /** Its mean over the judged cases. */
  score: number | null;
  /** How many of its trials have a score. */
  judged: number;
  /** How many of its trials have none. */
  unjudged: number;
};
