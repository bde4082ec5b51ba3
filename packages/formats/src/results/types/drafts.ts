/** A case that waits for a person to accept it. It is a trigger case if it has `should_trigger`. */
export type DraftedCase = {
  /** Its number in the file, which `accept --ids` takes. */
  id: number;
  /** The request. */
  input: string;
  /** The messages before the input, when all the dataset's cases share them. */
  context?: {
    /** Whose message it is. */
    role: "system" | "user" | "assistant";
    /** Its text. */
    content: string;
  }[];
  /** Whether the skill should load. */
  should_trigger?: boolean;
  /** The right answer. */
  expected?: string;
  /** What compares an answer with `expected`. */
  grader?: "label" | "exact" | "number";
  /** What a good answer holds. */
  required_terms?: string[];
  /** What no good answer holds. */
  forbidden_terms?: string[];
  /** Statements for a judge to decide. */
  expectations?: string[];
  /** The start of the answer that the user corrected. */
  observed_failure?: string;
  /** The user's correction. */
  desired_behavior?: string;
  /** The model that wrote the case or its expectations. */
  written_by?: string;
  /** What it covers, or why it was harvested. */
  reason: string;
  /** The program, the day, the log and the line that it came from. */
  source?: string;
};

/** What a dashboard did with the drafts of one dataset's kind. */
export type SentDrafts = {
  /** The dataset's name. */
  dataset: string;
  /** Its Drafts tab. */
  url: string;
  /** How many drafts now wait there. */
  added: number;
  /** How many were dropped as copies of its cases or drafts. */
  copies: number;
};

/** The keys that `draft` and `harvest` share. */
export type DraftsResult = {
  /** The skill's name. */
  skill: string;
  /** Whether nothing was called, written or sent. */
  dry_run: boolean;
  /** The model that was asked. */
  model: string | null;
  /** The most calls that the plan allowed. */
  most_calls: number;
  /** The most that they could cost. Null when the price is not known. */
  most_cost_usd: number | null;
  /** What they usually cost. Null when the price is not known. */
  typical_cost_usd: number | null;
  /** The day of the built-in prices that the costs rest on, such as `2026-10-15`. Null when none is used. */
  prices_date: string | null;
  /** The calls that were made. */
  calls: number;
  /** What they cost. Null when that is not known. */
  cost_usd: number | null;
  /** The drafts. */
  drafts: DraftedCase[];
  /** How many more were dropped as copies. */
  copies: number;
  /** The file of drafts. Null when none was written. */
  file: string | null;
  /** What each dataset on the dashboard took. */
  sent: SentDrafts[];
  /** Why the model, the file or the dashboard failed. The command then exits 1. */
  error: string | null;
};

/** What `draft` prints. */
export type DraftResult = DraftsResult & {
  /** The kind of the drafts. */
  kind: "task" | "trigger";
  /** How many of the dataset's cases the model is shown. None of them is sealed. */
  examples: number;
  /** The skill's files that the model is shown. */
  references: string[];
  /** The sections that `--uncovered` aims at. */
  sections: string[];
  /** How many cases in the model's reply could not be read. */
  unreadable: number;
};

/** What `harvest` prints. */
export type HarvestResult = DraftsResult & {
  /** The logs that were read. */
  logs: number;
  /** Files that could not be opened, are compressed, or are not a log of either program. */
  skipped_files: number;
  /** The lines that were looked at. */
  lines: number;
  /** The lines that were skipped, since they are not JSON objects. */
  unreadable_lines: number;
  /** Requests on which the skill loaded by itself, with their repeats. */
  loaded: number;
  /** Requests for which the user asked for the skill by name. */
  named: number;
  /** How many of both kinds had their result corrected. */
  corrected: number;
  /** Requests that cannot be cases: too long, about the skill itself, or with nothing but its name. */
  left_out: number;
  /** How many keys, tokens and passwords were taken out of the drafts. */
  secrets_removed: number;
};

/** What `accept` prints. */
export type AcceptResult = {
  /** The dataset's path. */
  dataset: string;
  /** Whether the dataset was left as it is. */
  dry_run: boolean;
  /** The ids of the drafts that were added. */
  added: number[];
  /** The ids of those that were dropped as copies of a case, or of another draft. */
  copies: number[];
  /** The ids of those that were not added, since the dataset is of the other kind. */
  other_kind: number[];
  /** How many cases the dataset has with them. */
  cases: number;
};
