import type { Effort, MethodName, PresetName } from "@whetstone/core";

import type { TriggerSettings } from "./triggers";
import type { WorkKeys } from "./work";

/** What `--dry-run` prints, and what `evaluate()` and `optimize()` return with `dryRun`. Every default is filled in. */
export type PlanResult = Partial<SearchPlanKeys> &
  Pick<WorkKeys, "harness" | "sandbox"> &
  Partial<TriggerSettings> & {
    /** Tells a plan from the result of a run. */
    dry_run: true;
    /** Whether the dataset holds task cases or trigger queries. */
    kind: "task" | "trigger";
    /** Why the run has its harness, as a sentence. */
    harness_reason: string;
    /** The skill's name, or null if it has none. */
    skill: string | null;
    /** The skill's path. */
    skill_path: string;
    /** The dataset's path. */
    dataset_path: string;
    /** The method of improving the skill, or null for `eval`. */
    method: MethodName | null;
    /** The targets, which answer the cases. */
    models: string[];
    /** The judge, or null if the run needs none. */
    judge_model: string | null;
    /** How many times each case is tried. */
    repeats: number;
    /** The targets' temperature, or null for the provider's own. */
    temperature: number | null;
    /** How many calls are made at once. */
    workers: number;
    /** How long one request may take, in seconds. */
    timeout: number;
    /** The seed that decides the split and the order of the cases. */
    seed: number;
    /** How many cases the run has, on a task set too. */
    queries: number;
    /** How many distinct questions they ask, since copies count as one. It is null if a server did not count them. */
    distinct_questions: number | null;
    /** How many cases are sealed, which keeps them for a verdict. */
    sealed_size: number;
    /** How many cases are left out because they cannot be run. */
    left_out: number;
    /** How many cases the verdict would try. It is 0 if there would be no verdict. */
    verdict_cases: number;
    /** It is 3 if the verdict would come from three folds, and null if from sealed cases alone, or if there would be none. */
    folds: number | null;
    /** How many distinct questions those cases ask. */
    verdict_questions: number;
    /** The smallest true gain that the verdict would call `improved` about four times in five. Null with no verdict. */
    detectable_gain: number | null;
    /** Only for `shrink`: the smallest margin that the verdict would show about four times in five, if nothing is lost. */
    showable_margin?: number | null;
    /** The call budget. */
    max_calls: number;
    /** The spending limit in US dollars, or null if there is none. */
    max_cost: number | null;
    /** The cost in US dollars of the most calls, with every reply as long as it may be. Null if a price is unknown. */
    most_cost_usd: number | null;
    /** What such a run usually costs, if no spending limit ends it early. Null if a price is unknown. */
    typical_cost_usd: number | null;
    /** The day of the built-in prices that the costs rest on, such as `2026-10-15`. Null when none is used. */
    prices_date: string | null;
    /** How many calls it usually makes. Null if a server did not say. */
    typical_calls: number | null;
    /** How long those take. Null when a target is your own function or command. */
    typical_seconds: number | null;
    /** How long all the calls that it may make take, at the same speed. */
    most_seconds: number | null;
    /** Whether that speed was measured on a dashboard's earlier calls, for all the models, for some, or for none. */
    time_basis: "measured" | "partly" | "assumed" | null;
    /** The most calls to the targets. */
    estimated_eval_calls: number;
    /** The most calls to the optimizer. */
    estimated_improver_calls: number;
    /** The most calls to the judge and to your own graders. */
    estimated_judge_calls: number;
    /** The most calls in all, whatever the provider. Under `auto` the roles share one budget, so it is less than the sum of those three. */
    estimated_claude_calls: number;
    /** The warnings about the inputs and the plan. */
    warnings: string[];
  };

/** What a dry run of `optimize` adds. */
export type SearchPlanKeys = {
  /** The rules of the search. */
  preset: PresetName;
  /** What the optimizer is asked to achieve. */
  objective: string;
  /** The optimizer, or null if the run has none. */
  improver_model: string | null;
  /** How hard the optimizer is asked to think, or null if no effort is sent. */
  improver_effort: Effort | null;
  /** The most epochs of one search. */
  iterations: number;
  /** The same as `iterations`. */
  max_iterations: number;
  /** The most edits that the optimizer may propose in an epoch. */
  max_edits: number;
  /** A change is kept only if the validation score rises by more than this. */
  min_improvement: number;
  /** The most characters that the optimizer is sent. */
  max_prompt_chars: number;
  /** The share of the cases that is used for validation. */
  holdout: number;
  /** How many cases are for training. */
  train_size: number;
  /** How many cases are for validation. */
  val_size: number;
  /** For `mutations`, how many are tried in an epoch. */
  candidates?: number;
  /** For `mutations`, the part of the skill that may change on a task set. */
  surface?: "routing" | "body" | "both";
  /** For `shrink`, the loss that the verdict must rule out. */
  margin?: number;
  /** On a trigger set, the same as `val_size`. */
  test_size?: number;
  /** On a trigger set, how far the score on any one target may fall. */
  select_epsilon?: number;
  /** On a trigger set, the most characters in a description. */
  max_desc_chars?: number;
};
