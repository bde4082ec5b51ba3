// The JSON of `whetstone check`. docs/reference/json.md is made from the comments here.

/** What `check` prints. */
export type CheckReport = {
  /** True when it ran to its end and nothing failed, so that the command exits 0. */
  passed: boolean;
  /** `no_model` and `dry_run` lint only. `interrupted` and `stopped` leave some suites unmeasured, and exit 1. */
  exit_reason: "checked" | "no_model" | "dry_run" | "interrupted" | "stopped";
  /** What stopped it, such as a key that the provider refused. */
  error: string | null;
  /** Null without `--since`. */
  since: {
    /** As it was given. */
    ref: string;
    /** The merge base. */
    commit: string;
  } | null;
  /** What the change takes away from the checks. None of it fails. */
  weakened: Weakening[];
  /** Sorted by path. */
  skills: CheckedSkill[];
  /** The problems that belong to no one skill. */
  problems: CheckProblem[];
  /** For each expected skill or `none`, how many tries chose each skill or `none`. Null when nothing was routed. */
  routing: Record<string, Record<string, number>> | null;
  /** The same for the library at the merge base, when a name or a description has changed. */
  routing_before: Record<string, Record<string, number>> | null;
  /** The models that answered the cases, or would. */
  models: string[];
  /** The calls that were made. */
  calls: number;
  /** The most calls that the plan can need. Null with no model. */
  most_calls: number | null;
  /** What such a check usually costs, with no trial from the cache. Null when a price is unknown, as it is with `--server`. */
  typical_cost_usd: number | null;
  /** The most that it can cost, within its spending limit. */
  most_cost_usd: number | null;
  /** How long it usually takes, at an assumed speed. Null when a target is your own function or command. */
  typical_seconds: number | null;
  /** The day of the built-in prices that the costs rest on, such as `2026-10-15`. Null when none is used. */
  prices_date: string | null;
  /** How many of the baselines' trials came from the cache, and took no call. */
  cached_trials: number;
  /** Null when a price is unknown. */
  cost_usd: number | null;
};

/** Something that the merge base checked and this change no longer does. */
export type Weakening = {
  /** What was taken away. */
  kind:
    | "case_removed"
    | "case_changed"
    | "floor_lowered"
    | "suite_removed"
    | "skill_removed"
    | "folder_skipped";
  /** The skill's name. Null when it is about them all. */
  skill: string | null;
  /** It as a sentence. */
  message: string;
};

/** Something wrong with a skill or a suite. */
export type CheckProblem = {
  /** An error fails the check, and a warning does not. */
  level: "error" | "warning";
  /** A fixed name: that of a lint rule, or `worse`, `under-floor`, `broken-cases`, `not-measured` or `takes-queries`. */
  code: string;
  /** The cause and the next step. */
  message: string;
  /** The file, from the folder that was checked. */
  path: string;
  /** Its line. */
  line?: number;
  /** For a routing that got worse, a line for each of the queries that fell most. */
  details?: string[];
  /** A command that shows more of that. */
  command?: string;
};

/** One skill of the repository. */
export type CheckedSkill = {
  /** From the frontmatter, or else the folder's name. */
  name: string;
  /** Its folder, from the folder that was checked. */
  path: string;
  /** Only a skill that was measured can be `passed`. */
  status: "passed" | "failed" | "untested" | "unchanged";
  /** Why it is `untested`. */
  why_untested: string | null;
  /** All that fails it, and its warnings. */
  problems: CheckProblem[];
  /** The suites that could be read. */
  suites: CheckedSuite[];
  /** About how many tokens its body and guidance add to a prompt. Null unless it was measured on a task suite. */
  tokens: number | null;
  /** How it fares with the whole library on offer. Null when nothing was routed. */
  routing: {
    /** The share of the tries of its own queries that loaded it. Null when it has none. */
    recall: number | null;
    /** The tries that loaded it and should not have. */
    false_triggers: number;
    /** For each other skill, how many tries of this skill's queries it took. */
    taken_by: Record<string, number>;
  } | null;
};

/** One suite of a skill. */
export type CheckedSuite = {
  /** From the folder that was checked. */
  path: string;
  /** Trigger suites are measured together, in the routing pass. */
  kind: "task" | "trigger";
  /** How its cases are run. */
  harness: "chat" | "agent";
  /** How many cases can be run. */
  cases: number;
  /** How many cannot. */
  left_out: number;
  /** Of a trigger suite, the share of its tries that were routed rightly. */
  score: number | null;
  /** The lowest score that passes. */
  floor: number | null;
  /** What it was compared with: its version at the merge base, or no skill. */
  baseline: "version" | "no_skill" | null;
  /** The score of that. */
  baseline_score: number | null;
  /** Corrected for all the comparisons of the check. It is about these cases alone, and is no verdict on new ones. */
  on_these_cases: "better" | "worse" | "no_difference_found" | null;
  /** The ids of the cases that broke, corrected in the same way. */
  broken: string[];
  /** Those that were fixed. */
  fixed: string[];
  /** Those that one version both passed and failed. */
  flaky: string[];
  /** The same figures for each model of a task suite. */
  models: {
    /** Its name. */
    model: string;
    /** The skill's score on it. */
    score: number | null;
    /** The baseline's. */
    baseline_score: number | null;
    /** Against no skill, `better` says that the skill is worth its tokens on this model. */
    on_these_cases: "better" | "worse" | "no_difference_found" | null;
  }[];
  /** Up to 10 cases that show why it failed, or that broke. */
  shown_cases: ShownCase[];
  /** A command that shows every try of today's version. Null unless there are `shown_cases` and flags can say it. */
  command: string | null;
};

/** A case that failed, with one of its failing tries. */
export type ShownCase = {
  /** As the suite has it. */
  id: string;
  /** The start of its input. */
  input: string;
  /** The baseline's tries. Null with no baseline. */
  before: CaseTries | null;
  /** The tries of today's version. */
  after: CaseTries;
  /** A sentence for each check that went differently, when it has several. */
  changed_checks: string[];
  /** The start of the answer in a failing try. */
  answer: string;
  /** The start of what the grader said of it. */
  feedback: string;
};

/** The scores of one version's tries of a case. Null is an unjudged try. */
export type CaseTries = {
  /** The first round. */
  first: (number | null)[];
  /** The second round, which alone decides the test. */
  second: (number | null)[];
};
