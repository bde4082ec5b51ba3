// docs/reference/json.md is generated from the types in this folder. Run `npm run docs` after changing one.

import type { WorkKeys } from "./work";

/** The keys that `eval` and `optimize` share. */
export type RunKeys = WorkKeys & {
  /** Whether the dataset holds task cases or trigger queries. */
  kind: "task" | "trigger";
  /** The skill's name, or null if it has none. */
  skill: string | null;
  /** The skill's path. A dashboard's download has its name and version instead. */
  skill_path: string;
  /** The dataset's path. A dashboard's download has its name and version instead. */
  dataset_path: string;
  /** The targets, which answered the cases. */
  models: string[];
  /** How many times each case is tried. */
  repeats: number;
  /** The targets' temperature, or null for the provider's own. */
  temperature: number | null;
  /** The seed that decided the split and the order of the cases. */
  seed: number;
  /** When the run began, in ISO 8601 form. */
  created_at: string;
  /**
   * Why the run ended: `measured`, `all_passed`, `max_iterations`, `no_new_edits`, `no_gain`, `all_tried`, `budget_reached`,
   * `paused`, `failed`, `interrupted`, or `cancelled` in a dashboard. All but the first end with a detail, as in
   * `all_passed (iteration 3)`. `results.json` can also say `running`, or `killed` after SIGKILL or a crash.
   */
  exit_reason: string;
  /** Why the run paused or failed. Otherwise it is null. */
  error: string | null;
  /**
   * Whether the run passed `--fail-under` and was not worse than its `--baseline`. It is null when neither was given,
   * and false when the run stopped early or has no score. It is absent from a dashboard's download, and from
   * `results.json` until the run has ended.
   */
  gate_passed?: boolean | null;
  /** With `--server`, the run's number on that dashboard. */
  run_number?: number;
  /** With `--server`, the address of the run's page. */
  run_url?: string;
  /** The calls that were made, by role. The retry of a failed request is not another call. */
  calls: {
    /** Calls to the targets. Each turn of an agent is one. */
    target: number;
    /** Calls to the optimizer. */
    optimizer: number;
    /** Calls to the judge and to your own graders. */
    judge: number;
  };
  /** The call budget. */
  max_calls: number;
  /** The tokens that the calls used, or null when that is not known. */
  tokens: TokenCounts | null;
  /** What the calls cost in US dollars, or null when that is not known. */
  cost_usd: number | null;
  /** The day of the built-in prices that the costs rest on, such as `2026-10-15`. Null when none is used. */
  prices_date: string | null;
  /** The spending limit in US dollars, or null if there is none. */
  max_cost: number | null;
  /** How many requests were sent and lost. They are not counted in `calls`, `tokens` or `cost_usd`. */
  lost_requests: number;
  /**
   * The most that the lost requests may have cost, besides `cost_usd`. Without a spending limit that is unknown, so
   * it is null if any was lost.
   */
  lost_usd: number | null;
  /** How many cases are sealed, which keeps them for a verdict. */
  sealed_size: number;
  /** How many cases were left out because they cannot be run, before the run or during it. */
  left_out: number;
  /** How many of the cases behind the score or the verdict a model drafted. It is null until there is one. */
  model_written: number | null;
  /** The version of the grading rules behind the result. */
  grading_rules: number;
  /** Null, unless the run began under earlier grading rules. */
  earlier_rules: {
    /** The version of those rules. */
    version: number;
    /** The last epoch that they scored. */
    last_epoch: number;
  } | null;
  /** The judge, or null if the run has none. */
  judge_model: string | null;
  /** With a judge, each of its decisions on the original and on the best, in the dataset's order. */
  judgements?: JudgementEntry[];
  /** With a judge, how people marked its decisions in a dashboard. */
  judge_marks?: {
    /** How many decisions were marked. */
    marked: number;
    /** How many of those were marked as right. */
    right: number;
  };
  /** On a task set, each trial of the original and of the best, in the dataset's order. */
  answers?: AnswerEntry[];
};

/** The trials that went wrong. `eval` counts those of the skill and not of its baseline. `optimize` counts the whole run's. */
export type FailureCounts = {
  /** How many trials have no score. They are left out of the score, and never count as a zero. */
  unjudged: number;
  /** How many replies were refused or empty. */
  refused: number;
  /** How many replies were cut off at the token limit. */
  cut_off: number;
};

/** How two versions compare: the original and the best on the sealed cases, or for `eval` the baseline and the skill. */
export type ComparisonKeys = {
  /**
   * `improved` and `worse` mean that the gain's 95% interval is wholly above or below zero, and `inconclusive` that it
   * includes zero. `improved` must also hold with the new version's missing answers counted as failures. `unchanged`
   * means that the two versions are the same. `untested` means that changes were kept under `classic`, or with too few
   * sealed questions for a verdict. Under `shrink`, `no_worse` takes the place of `improved`, and means that the whole
   * interval is above minus the margin. It is null for a run that stopped early.
   */
  verdict: "improved" | "no_worse" | "worse" | "inconclusive" | "unchanged" | "untested" | null;
  /** The earlier version's score on the cases that were judged for both. It is null if they were not compared. */
  score_before: number | null;
  /** The new version's score on the same cases. In folds, each case has the score of the search that left it out. */
  score_after: number | null;
  /** How many of those cases rose to a score of 1. */
  fixed: number | null;
  /** How many of those cases fell from a score of 1. */
  broken: number | null;
  /** What the verdict rests on. It is null if the versions were not compared. */
  verdict_evidence: {
    /** How many cases the verdict was to try. */
    planned: number;
    /** How many cases it did try. */
    tried: number;
    /** How many distinct questions were judged for both versions. */
    questions: number;
    /** How many cases are unjudged for the new version alone. */
    missing: number;
  } | null;
};

/** How much higher the new version scored, from -1 to 1. */
export type ScoreGain = {
  /** The mean of the cases' differences. */
  mean: number;
  /** The lower end of its 95% interval. */
  low: number;
  /** The upper end of its 95% interval. */
  high: number;
  /** How many cases were judged for both versions. */
  cases: number;
};

/** The tokens that some calls used. */
export type TokenCounts = {
  /** Tokens that were sent. */
  input: number;
  /** Tokens of the replies, reasoning included. */
  output: number;
};

/** The keys that identify a trial, which is one try of one case on one target. */
export type TrialKeys = {
  /** The case's id. */
  case_id: string;
  /** The target. */
  model: string;
  /** Which of the case's tries it is, from 0. */
  repeat: number;
  /** The version that was tried. For `eval`, `best` is the skill and `original` is its baseline. */
  documents: "original" | "best";
};

/** How one trial's reply was graded. */
type AnswerEntry = TrialKeys & {
  /** Its score, or null if it is unjudged. */
  score: number | null;
  /** The part of the reply that was graded, cut to 200 characters. It is null when the whole reply was graded. */
  taken: string | null;
  /** Whether the reply was refused or empty. */
  refused: boolean;
  /** Whether the reply was cut off at the token limit. */
  cut_off: boolean;
};

/** The judge's decision on one written expectation, in one trial. */
type JudgementEntry = TrialKeys & {
  /** The expectation, as the case words it. */
  expectation: string;
  /** Whether the reply met it. */
  passed: boolean;
  /** The judge's reason. */
  evidence: string;
};
