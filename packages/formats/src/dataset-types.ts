import type { GraderName, TaskCase, TriggerCase } from "@whetstone/core";

/** Something worth knowing about a file that was read all the same. */
export type Warning = { code: string; message: string; lines?: number[] };

export const COLUMN_ROLES = [
  "id",
  "input",
  "expected",
  "required_terms",
  "forbidden_terms",
  "should_trigger",
  "expectations",
  "split",
  "tag",
  "observed_failure",
  "desired_behavior",
  "ignore",
] as const;
export type ColumnRole = (typeof COLUMN_ROLES)[number];

/** A person's corrections to how a file was read. */
export type ReadOptions = {
  /** By column name. The roles of columns left out are detected around these. */
  mapping?: Record<string, ColumnRole>;
  /** For expected values, in place of the one chosen by their shape. */
  grader?: GraderName;
};

export type BadRow = { line: number; cause: string };

export type DatasetPreview = {
  detected: {
    format: "csv" | "json" | "jsonl";
    encoding: string;
    separator: string | null;
    headerLine: number | null;
  };
  columns: { name: string; role: ColumnRole }[];
  /** The first 100 rows as text, with one cell for each column and long cells cut short. */
  rows: { line: number; caseId: string | null; cells: string[] }[];
  rowCount: number;
  /** Rows that could not be read. They are not in `cases`, and a person must agree to leave them out. */
  badRows: BadRow[];
  /** Why the mapping gives no cases, such as no input column. Null when it does. */
  problem: string | null;
  /** The grader of most expected values. Null when there are none. */
  grader: GraderName | null;
  warnings: Warning[];
};

export type DatasetReading = DatasetPreview &
  ({ kind: "task"; cases: TaskCase[] } | { kind: "trigger"; cases: TriggerCase[] });
