// docs/reference/json.md is generated from these types. Run `npm run docs` after changing one.

import type { Check, GraderName } from "@whetstone/core";
import type { ColumnRole, DatasetFormat, DatasetPreview } from "@whetstone/formats";

/** What `whetstone inspect` prints for a skill. */
export type InspectedSkill = {
  /** Tells a skill from a dataset. */
  kind: "skill";
  /** The name in its frontmatter, or null if it has none. */
  name: string | null;
  /** The description in its frontmatter. */
  description: string;
  /** Its agent preamble, if it has one. */
  guidance?: string;
  /** Its other files, if it has any. */
  files?: {
    /** The file's path inside the skill's folder. */
    path: string;
    /** Its size in bytes. */
    size: number;
    /** Whether it is marked as executable. */
    executable: boolean;
  }[];
  /** What is worth knowing about it, such as files that were left out or that seem to hold a secret. */
  warnings: string[];
};

/** What `whetstone inspect` prints for a dataset. */
export type InspectedDataset = {
  /** Whether it holds task cases or trigger queries. */
  kind: "task" | "trigger";
  /** How many cases it has. */
  count: number;
  /** How many distinct questions they ask, since copies count as one. */
  distinct_questions: number;
  /** How many of the cases cannot be run. */
  unsupported: number;
  /** The file's format. `csv` is text with any separator, tabs among them, and `folder` is a suite of many files. */
  format: DatasetFormat | "folder";
  /** How the file was read. The flags for reading a dataset correct it. */
  detected: {
    /** The same as `format`. */
    format: DatasetFormat | "folder";
    /** The encoding of the text, or null for a workbook or a folder. */
    encoding: DatasetPreview["detected"]["encoding"];
    /** The character that separates the cells, or null if there is none. */
    separator: string | null;
    /** The line or row of the header, or null if there is none. */
    headerLine: number | null;
    /** The sheet that was read, or null if the file is not a workbook. */
    sheet: string | null;
    /** All the sheets of a workbook. */
    sheets: string[];
  };
  /** Its columns, in order. */
  columns: {
    /** The column's name. */
    name: string;
    /** What the column was read as. */
    role: ColumnRole;
  }[];
  /** The grader of most of its expected values, or null if it has none. */
  grader: GraderName | null;
  /** Every case, as it was read. */
  cases: InspectedCase[];
  /** What is worth knowing about how it was read. */
  warnings: string[];
};

/** One case of a dataset. */
export type InspectedCase = {
  /** The file's own id when those are unique, and otherwise the row's number from 1. */
  id: string;
  /** What the target is asked. */
  input: string;
  /** The chat messages before `input`, when the file gave a conversation. */
  context?: {
    /** Who wrote the message. */
    role: "system" | "user" | "assistant";
    /** Its text. */
    content: string;
  }[];
  /** The files that are in the agent's workspace when it starts. */
  files?: InspectedFile[];
  /** The Bash command that prepares the workspace. */
  setup?: string;
  /** The user's next turns. Each is sent when the agent stops. */
  replies?: string[];
  /** The only built-in tools that the agent has. */
  allowed_tools?: string[];
  /** Tools whose results are written in advance. */
  mocks?: {
    /** The tool's name. */
    name: string;
    /** What the agent is told about it. */
    description: string;
    /** The JSON Schema of its input, as text, or null if it takes any object. */
    input_schema: string | null;
    /** What it returns. */
    result: string;
    /** Whether that result is an error. */
    failed?: boolean;
    /** The texts that `result` can fill in, by name. */
    fixtures?: Record<string, string>;
    /** A JSON Schema, as text. A call whose input does not fit it scores the case 0. */
    expect?: string;
  }[];
  /** The variables of the set-up and of the agent's commands. */
  env?: Record<string, string>;
  /** The case's own limit on turns. */
  max_turns?: number;
  /** The case's own time limit. */
  max_seconds?: number;
  /** On a task set, how a reply and the agent's work are graded. */
  checks?: InspectedCheck[];
  /** On a trigger set, whether the query should load the skill. */
  should_trigger?: boolean;
  /** With it, the case scores 1 when the weighted mean of its checks reaches this, and otherwise 0. */
  threshold?: number;
  /** The split that the dataset's author chose for it. */
  split?: "train" | "validation" | "sealed";
  /** Its tags. */
  tags?: string[];
  /** The model that drafted it. */
  written_by?: string;
  /** Why it cannot be run. */
  unsupported?: string;
};

/** A file that a case or a check attaches. */
type InspectedFile = {
  /** Where it lands in the workspace. */
  path: string;
  /** The SHA-256 of its bytes. */
  hash: string;
  /** Its size in bytes. */
  size: number;
  /** Whether it can be run as a program. */
  executable?: boolean;
};

/** The tool calls that an `order` check looks for. */
type InspectedCall = {
  /** The tool's name, or null for any tool. */
  tool: string | null;
  /** A pattern that the call's arguments must match, as JSON. */
  inputMatch?: string;
};

/** One check of a reply, or of an agent's work. Which keys it has depends on its grader. */
type InspectedCheck = {
  /** The grader that runs it. */
  grader: Check["grader"];
  /** How much it counts in its case's score. The default is 1, and a check of weight 0 is not run. */
  weight?: number;
  /** The right answers, of which any one will do. For `choice` they are the indexes of the right options, from 0. */
  oneOf?: string[] | number[];
  /** For `terms`, the terms that the reply must use. */
  required?: string[];
  /** For `terms`, the texts that must all be in the answer. */
  expected?: string[];
  /** For `terms`, the terms that the reply must not use. */
  forbidden?: string[];
  /** For `choice`, the question's options. */
  options?: string[];
  /** For `contains`, the texts to look for. */
  values?: string[];
  /** For `contains`, whether all of them must appear or any one. */
  mode?: "all" | "any";
  /** For `contains`, whether letter case is ignored. */
  ignoreCase?: boolean;
  /** For `regex`, the pattern. It may match anywhere in the reply. */
  pattern?: string;
  /** For `json`, a JSON Schema as text, or null if any JSON will do. */
  schema?: string | null;
  /** For `json`, whether an object or a list anywhere in the answer will do. */
  within?: boolean;
  /** For `judge`, the written expectations. */
  expectations?: string[];
  /** What results call it. */
  name?: string;
  /** The path or glob of the files that it looks for, or that it reads in place of the reply. */
  path?: string;
  /** What else it reads in place of the reply. */
  on?: Check["on"];
  /** Whether it is shown but not scored against a baseline of no skill. */
  skillOnly?: boolean;
  /** Whether a check on loading the skill is scored even against a baseline of no skill. */
  bothArms?: boolean;
  /** For `regex`, exactly how many times the pattern must match. */
  count?: number;
  /** For `file`, whether only the files that the agent made count. */
  created?: boolean;
  /** For `tool`, the tool's name, or null for any tool. */
  tool?: string | null;
  /** For `tool`, a pattern that the call's arguments must match, as JSON. */
  inputMatch?: string;
  /** For `tool`, the fewest calls. */
  min?: number;
  /** For `tool`, the most calls. For `usage`, the limit. */
  max?: number;
  /** For `order`, the call that must come first. */
  before?: InspectedCall;
  /** For `order`, the call that must come later. */
  after?: InspectedCall;
  /** For `calls`, the tools that the agent should call. */
  tools?: string[];
  /** For `calls`, how closely the calls must follow that list. */
  order?: "exact" | "in-order" | "any";
  /** For `command`, what is run in the workspace after the agent has finished. */
  run?: string;
  /** For `command`, its own files, which arrive only then. */
  files?: InspectedFile[];
  /** For `command`, the exit code that passes. The default is 0. */
  exitCode?: number;
  /** For `command`, a pattern that its standard output must match. */
  outputMatch?: string;
  /** For `command`, its time limit. */
  timeoutMs?: number;
  /** For `command`, what it gets on its standard input. */
  stdin?: "messages";
  /** For `code`, the tool by whose rules it runs. */
  runner?: "promptfoo" | "waza";
  /** For `code`, its language. */
  language?: "javascript" | "python";
  /** For `code`, its text. */
  source?: string;
  /** For `code`, what else it is given, as the text of a JSON object. */
  given?: string;
  /** For `usage`, what is limited. */
  of?: "turns" | "tokens" | "seconds";
  /** Whether the check passes when it would otherwise fail, and fails when it would pass. */
  negate?: boolean;
};

/** What `whetstone init` prints. */
export type InitResult = {
  /** The files that it wrote, from the working folder. */
  written: string[];
  /** Those that were there already, which it left as they are. */
  kept: string[];
  /** The action for a new workflow, as OWNER/REPOSITORY@REF. Null when that is left to fill in. */
  action: string | null;
};

/** What `whetstone push` prints for one skill. */
export type PushResult = {
  /** The skill's name on the dashboard. */
  name: string;
  /** The version's number. */
  version: number;
  /** Whether the version is new. It is false when the skill already had this content. */
  created: boolean;
  /** Whether the version is live. A new one is live only if it is the skill's first. */
  live: boolean;
  /** The number of the version that it was made from, or null if it has no parent. */
  parent_version: number | null;
  /** The address of the version's page. */
  url: string;
  /** The review that `--review` opened or updated, or null. */
  review: {
    /** The review's number. */
    number: number;
    /** The address of its page. */
    url: string;
  } | null;
  /** The Git commit that was checked out, or null outside Git. */
  commit: string | null;
  /** Whether the skill's folder had changes that were not committed. */
  dirty: boolean;
  /** The files and folders that were not uploaded. */
  left_out: {
    /** The path of the file or folder. */
    path: string;
    /** Why it is no part of a version. */
    reason:
      | "env"
      | "ignored"
      | "suite"
      | "cases"
      | "attached"
      | "results"
      | "clutter"
      | "outside-skill"
      | "links";
  }[];
  /** The warnings about the skill's files. */
  warnings: string[];
};

/** One skill of a repository that was pushed. */
type PushedSkill = PushResult & {
  /** Its folder, from the repository's root. */
  path: string;
  /** Its suites that were pushed. */
  suites: {
    /** The suite's file or folder, from the repository's root. */
    path: string;
    /** The dataset's name on the dashboard. */
    dataset: string;
    /** The number of the version that has these cases. */
    version: number;
    /** Whether that version is new. */
    created: boolean;
    /** The address of the dataset's page. */
    url: string;
    /** Says so if the new version lacks changes that were made in the dashboard. */
    warnings: string[];
  }[];
};

/** What `whetstone push` prints for a repository. */
export type RepositoryPushResult = {
  /** The Git commit that was checked out, or null outside Git. */
  commit: string | null;
  /** Whether the folder had changes that were not committed. */
  dirty: boolean;
  /** The skills that were pushed, changed or not. */
  skills: PushedSkill[];
  /** The skills and suites that were not pushed. A skill's suites are not tried without it. */
  failed: {
    /** Its path, from the repository's root. */
    path: string;
    /** The cause, and the next step. */
    error: string;
  }[];
  /** The dashboard's skills that the folder does not have. They stay as they are. */
  absent_skills: string[];
  /** The linked datasets whose suites these skills no longer have. They stay as they are. */
  absent_suites: string[];
};

/** What `whetstone pull NAME` prints. */
export type PullResult = {
  /** The skill's name. */
  name: string;
  /** The number of its live version. */
  version: number;
  /** The hash of that version's content. */
  content_hash: string;
  /** The skill's folder. */
  path: string;
  /** False when there was nothing to do. */
  updated: boolean;
  /** The files that were written. */
  written: string[];
  /** The files that were pulled before, and that this version has dropped. */
  removed: string[];
  /** The local files that were left in place, though they are no part of this version. */
  kept: string[];
  /** The version's files that were not written, because a local file that a push leaves out has their place. */
  withheld: string[];
  /** The files that an admin has taken out of this version. */
  purged: string[];
};

/** What `pull` could not account for, among all the skills. */
type PullLeftovers = {
  /** The live skills that could not be pulled. */
  failed: {
    /** The skill's name. */
    name: string;
    /** The cause, and the next step. */
    error: string;
  }[];
  /** The local skills that the dashboard does not have, and that no pull wrote. They are left alone. */
  unmanaged: string[];
};

/** What `whetstone pull --all` prints. */
export type PullAllResult = PullLeftovers & {
  /** The path of the lock file. */
  lock: string;
  /** Every live skill that was pulled, changed or not. */
  skills: PullResult[];
  /** The skills that were pulled before, and that the dashboard no longer has. */
  removed: string[];
};

/** What `whetstone pull --check` prints. */
export type PullCheckResult = PullLeftovers & {
  /** Whether every skill is as it is live. If not, the exit code is 3. */
  matches: boolean;
  /** Each skill that is live, or that was pulled. */
  skills: {
    /** The skill's name. */
    name: string;
    /** Its folder. */
    path: string;
    /** `outdated`: it is as it was pulled, and another version is live. `deleted`: the dashboard no longer has it. */
    status: "same" | "missing" | "outdated" | "edited" | "deleted";
    /** The number of the live version, or null. */
    version: number | null;
    /** The number of the version that was pulled, or null. */
    pulled_version: number | null;
    /** The files that differ, are missing, or are no part of the live version. */
    files: string[];
  }[];
};
