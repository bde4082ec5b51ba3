import type { GraderName, TaskCase, TriggerCase } from "@whetstone/core";

import type { Encoding } from "./text/encodings";

/** A notice about a file that could still be read. */
export type Warning = { code: string; message: string; lines?: number[] };

/** The roles of the columns that say what a case gives to an agent. */
export const WORK_ROLES = [
  "files",
  "setup",
  "replies",
  "allowed_tools",
  "mocks",
  "env",
  "max_turns",
  "max_seconds",
] as const;

export const COLUMN_ROLES = [
  "id",
  "input",
  "passage",
  "option",
  "context",
  ...WORK_ROLES,
  "expected",
  "grader",
  "required_terms",
  "forbidden_terms",
  "should_trigger",
  "expectations",
  "threshold",
  "split",
  "tag",
  "observed_failure",
  "desired_behavior",
  "unsupported",
  "written_by",
  "ignore",
] as const;
export type ColumnRole = (typeof COLUMN_ROLES)[number];

/** `csv` is text with any separator, tabs among them. */
export const DATASET_FORMATS = ["csv", "json", "jsonl", "yaml", "xlsx"] as const;
export type DatasetFormat = (typeof DATASET_FORMATS)[number];

/** `none` is a file of one column. */
export const SEPARATOR_NAMES = ["comma", "semicolon", "tab", "pipe", "none"] as const;
export type SeparatorName = (typeof SEPARATOR_NAMES)[number];

/** The ways in which a multiple-choice answer can name its option. The last two are its number. */
export const ANSWER_FORMS = ["letter", "text", "from-0", "from-1"] as const;
export type AnswerForm = (typeof ANSWER_FORMS)[number];

/** A person's corrections to how a file was read. What is left out is detected. */
export type ReadOptions = {
  format?: DatasetFormat;
  encoding?: Encoding;
  separator?: SeparatorName;
  /** The header's line, or its row in a sheet. 0 is no header. */
  headerLine?: number;
  sheet?: string;
  /** Roles by column name. The roles of the other columns are still detected. */
  mapping?: Record<string, ColumnRole>;
  /** The grader of expected values. By default it is chosen from what the values look like. */
  grader?: GraderName;
  /** How multiple-choice answers name their options, for a file that does not show it. */
  answersAs?: AnswerForm;
  /** Scores a case on its other checks when some cannot be run. By default, such a case is left out of runs. */
  skipUnsupportedChecks?: boolean;
};

export type BadRow = { line: number; cause: string };

/** Rows with the same input are duplicates if they expect the same answer, and in conflict if not. */
export type Repeat = "duplicate" | "conflict";

export type DatasetPreview = {
  detected: {
    /** `folder` is a suite with no one file that lists its cases. */
    format: DatasetFormat | "folder";
    /** Null for a workbook or a folder. */
    encoding: Encoding | null;
    separator: string | null;
    headerLine: number | null;
    sheet: string | null;
    sheets: string[];
  };
  /** The skill that the file says it is for. */
  skillName: string | null;
  /** The cases have the file's own ids, and not their row numbers. */
  hasOwnIds: boolean;
  /** The first of the rows that were skipped above the header. */
  titles: { line: number; text: string }[];
  columns: { name: string; role: ColumnRole }[];
  /** The first 100 rows, and the first 100 that repeat an input. Long cells are shortened. */
  rows: { line: number; caseId: string | null; cells: string[]; repeat: Repeat | null }[];
  /** How many rows share their input with another. */
  repeatCount: number;
  rowCount: number;
  /** Rows that could not be read. They are not in `cases`, and a person must agree to leave them out. */
  badRows: BadRow[];
  /** Why the mapping gives no cases, such as no input column. Null when it does. */
  problem: string | null;
  /** The grader of most expected values. Null when there are none. */
  grader: GraderName | null;
  warnings: Warning[];
};

export type DatasetReading = DatasetPreview & {
  /** The bytes of every file that a case or a check attaches, by their hash. */
  files: ReadonlyMap<string, Uint8Array>;
  /** The real paths of the dataset and of each file that was read for it. Empty when it came without its folder. */
  paths: string[];
} & ({ kind: "task"; cases: TaskCase[] } | { kind: "trigger"; cases: TriggerCase[] });
