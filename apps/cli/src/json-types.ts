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
  /** The file's format. `csv` is text with any separator, tabs among them. */
  format: DatasetFormat;
  /** How the file was read. The flags for reading a dataset correct it. */
  detected: {
    /** The same as `format`. */
    format: DatasetFormat;
    /** The encoding of the text, or null for a workbook. */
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
  /** On a task set, how a reply is graded. */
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

/** One check of a reply. Which keys it has depends on its grader. */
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
  /** Whether the check passes when it would otherwise fail, and fails when it would pass. */
  negate?: boolean;
};

/** What `whetstone push` prints. */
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
  /** The files and folders that were not uploaded. */
  left_out: {
    /** The path of the file or folder. */
    path: string;
    /** Why it is no part of a version. */
    reason: "env" | "ignored" | "suite" | "cases" | "clutter" | "outside-skill" | "links";
  }[];
  /** The warnings about the skill's files. */
  warnings: string[];
};

/** What `whetstone pull` prints. */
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
