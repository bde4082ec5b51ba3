import type { Effort } from "@whetstone/core";

import type { CandidateKeys } from "./optimize";

/** The settings that only a run on a trigger set has. */
export type TriggerSettings = {
  /** The share of its tries on which a query must load the skill to count as triggering it. */
  threshold: number;
  /** The names of the other skills that competed for the queries. */
  rivals: string[];
};

/** What `eval` adds on a trigger set. */
export type TriggerEvalKeys = TriggerSettings & {
  /** The same as `skill`, under the name that skill-creator uses. */
  skill_name: string | null;
  /** The description that was measured. */
  description: string;
  /** The lowest of the targets' accuracies. */
  min: number | null;
  /** Counts of queries. Each is null when `score` is. */
  summary: {
    /** How many passed on every target. */
    passed: number | null;
    /** How many failed on some target. */
    failed: number | null;
    /** The sum of those that passed and failed. */
    total: number | null;
    /** How many are unjudged. */
    unjudged: number | null;
  };
  /** Each query that was tried, in the dataset's order. */
  results: QueryEntry[];
};

/** What `optimize` adds on a trigger set. The names are skill-creator's, in which "test" means validation. */
export type TriggerOptimizeKeys = TriggerSettings & {
  /** The description in the skill's file. */
  original_description: string;
  /** The description that the run began with, which is that of `--description` if it was given. */
  baseline_description: string;
  /** The best description. */
  best_description: string;
  /** The last description that was tried. */
  final_description: string;
  /** The length of `baseline_description`, in characters. */
  baseline_chars: number;
  /** The length of `best_description`, in characters. */
  best_chars: number;
  /**
   * The validation queries that the best passed, as in `"7/9"` or `"7/9 (+1 unjudged)"`. Under `auto` it is out of
   * those that were tried.
   */
  best_test_score: string | null;
  /** The same for the training queries. */
  best_train_score: string | null;
  /** `best_test_score` if there is one, and otherwise `best_train_score`. */
  best_score: string | null;
  /** The mean of the targets' accuracies with the best, on the validation queries. */
  best_test_mean: number | null;
  /** The lowest of those accuracies. */
  best_test_min: number | null;
  /** The optimizer's settings. */
  improver: {
    /** Its name, or null if the run has none. */
    model: string | null;
    /** How hard it was asked to think, or null if no effort was sent. */
    effort: Effort | null;
  };
  /** The share of the queries that is used for validation. */
  holdout: number;
  /** How far the score on any one target may fall. Under `classic`, two scores this close are a tie. */
  select_epsilon: number;
  /** How many queries are for validation. */
  test_size: number;
  /** The most calls to the targets and to the optimizer that the plan allowed for. */
  estimated_claude_calls: number;
  /** How many epochs were run, without one that found no failure to work on. */
  iterations_run: number;
  /** The epochs in which the optimizer gave nothing usable. */
  improver_failed_iterations: FailedEpochEntry[];
  /** Every description that was tried, starting with the one that the run began with. */
  history: DescriptionEntry[];
};

/** An epoch in which the optimizer gave nothing usable. */
export type FailedEpochEntry = {
  /** The epoch's number. */
  iteration: number;
  /** How many times the optimizer was asked. */
  attempt_count: number;
  /** What went wrong each time. */
  errors: {
    /** The attempt's number, from 1. */
    attempt: number;
    /** Whether the call failed, or its reply could not be used. */
    kind: "call_failed" | "invalid_output";
    /** The cause, in words. */
    message: string;
  }[];
};

/** A description and its scores. All but the first of a run are candidates, and have a candidate's keys too. */
export type DescriptionEntry = Partial<CandidateKeys> & {
  /** `baseline` for the description that the run began with. Otherwise `iter` and the epoch's number, as in `iter2`. */
  stage: string;
  /** The epoch that proposed it, or 0 for the first. */
  iteration: number;
  /** Only in a run in folds: its search. Searches 1 to 3 each leave out a fold, and 4 gives the best version. */
  search?: number;
  /** Its text. */
  description: string;
  /** Why it was proposed. It is empty for the first. */
  rationale: string;
  /** Its length in characters. */
  chars: number;
  /** Whether it is the best description. */
  is_best: boolean;
  /** The hash of the skill's texts with this description. */
  hash: string;
  /** The mean of the targets' accuracies on the training and validation queries together. */
  full_mean: number | null;
  /** The mean of the targets' accuracies on the training queries. */
  train_mean: number | null;
  /** The lowest of those accuracies. */
  train_min: number | null;
  /** How many training queries passed on every target. */
  train_passed: number | null;
  /** How many failed on some target. */
  train_failed: number | null;
  /** The sum of those that passed and failed. */
  train_total: number | null;
  /** How many are unjudged. */
  train_unjudged: number | null;
  /** The training queries that passed out of the total, in the form of `best_test_score`. */
  train_score: string | null;
  /** Each target's figures on the training queries, by its name. */
  train_per_model: Record<string, TriggerModelFigures> | null;
  /** Each training query that was tried. */
  train_results: QueryEntry[] | null;
  /** The mean of the targets' accuracies on the validation queries. */
  test_mean: number | null;
  /** The lowest of those accuracies. */
  test_min: number | null;
  /** How many validation queries passed on every target. */
  test_passed: number | null;
  /** How many failed on some target. */
  test_failed: number | null;
  /** The sum of those that passed and failed. */
  test_total: number | null;
  /** How many are unjudged. */
  test_unjudged: number | null;
  /** The validation queries that passed out of the total, in the form of `best_test_score`. */
  test_score: string | null;
  /** Each target's figures on the validation queries, by its name. */
  test_per_model: Record<string, TriggerModelFigures> | null;
  /** Each validation query that was tried. It is null if there are no validation queries. */
  test_results: QueryEntry[] | null;
};

/** One query, over all its tries with one description. */
export type QueryEntry = {
  /** Its place in the dataset, from 0. */
  index: number;
  /** Its id. */
  id: string;
  /** Its text. */
  query: string;
  /** Whether it should load the skill. */
  should_trigger: boolean;
  /** `triggers` divided by `runs`, or null if no try was judged. */
  trigger_rate: number | null;
  /** How many of the judged tries loaded the skill, on all targets together. */
  triggers: number;
  /** How many tries were judged. */
  runs: number;
  /** How many tries are unjudged. */
  errors: number;
  /** Whether it passed on every target, or null if it is unjudged. */
  pass: boolean | null;
  /** The counts for each target, by its name. */
  models: Record<
    string,
    {
      /** How many of its judged tries loaded the skill. */
      triggers: number;
      /** How many of its tries were judged. */
      runs: number;
    }
  >;
  /** How many tries each rival took, by the rival's name. */
  rivals: Record<string, number>;
};

/** One target's figures on a trigger set. They count queries, not tries. */
export type TriggerModelFigures = {
  /** The share of the judged queries that passed. */
  accuracy: number | null;
  /** `tp` out of `tp` and `fp`, or null if both are 0. */
  precision: number | null;
  /** `tp` out of `tp` and `fn`, or null if both are 0. */
  recall: number | null;
  /** How many queries should load the skill, and passed. */
  tp: number;
  /** How many should not load it, and failed. */
  fp: number;
  /** How many should not load it, and passed. */
  tn: number;
  /** How many should load it, and failed. */
  fn: number;
  /** How many are unjudged. */
  unjudged: number;
};
