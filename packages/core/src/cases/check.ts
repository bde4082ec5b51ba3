export type TermsCheck = {
  grader: "terms";
  required: string[];
  /** Strings that must all appear. */
  expected: string[];
  /** Alternatives that together count as one more expected string. */
  oneOf: string[];
  forbidden: string[];
};
export type LabelCheck = { grader: "label"; oneOf: string[] };
export type ExactCheck = { grader: "exact"; oneOf: string[]; negate?: true };
/** The values are decimal text, as `expectedNumber` gives it, so that long ones lose no digit. */
export type NumberCheck = { grader: "number"; oneOf: string[] };
/** A multiple-choice question. `oneOf` holds the indexes of the right options, from 0. */
export type ChoiceCheck = { grader: "choice"; options: string[]; oneOf: number[] };
/** Each value is the JSON text of an object or a list, which the reply's JSON must equal. */
export type ObjectCheck = { grader: "object"; oneOf: string[] };

/** The check passes or fails as a whole. `negate` inverts the result: with `any`, no value may appear. */
export type ContainsCheck = {
  grader: "contains";
  values: string[];
  mode: "all" | "any";
  ignoreCase: boolean;
  negate: boolean;
};
/** The pattern may match anywhere. Flags go inside it, as in `(?i)`. */
export type RegexCheck = { grader: "regex"; pattern: string; negate: boolean };
export type JsonCheck = {
  grader: "json";
  /** A JSON Schema, as text: Postgres would reorder an object's keys, and so change the case's `contentKey`. */
  schema: string | null;
  /** When true, the JSON object or list may be anywhere in the answer. */
  within: boolean;
  negate?: true;
};
export type JudgeCheck = { grader: "judge"; expectations: string[] };

type CheckKind =
  | TermsCheck
  | LabelCheck
  | ExactCheck
  | NumberCheck
  | ChoiceCheck
  | ObjectCheck
  | ContainsCheck
  | RegexCheck
  | JsonCheck
  | JudgeCheck;

export type Check = CheckKind & {
  /** How much the check counts in its case's score. The default is 1, and a check of weight 0 is not run. */
  weight?: number | undefined;
};

/** The graders that a person can choose for a dataset's expected values. */
export const GRADER_NAMES = [
  "terms",
  "label",
  "exact",
  "number",
  "contains",
  "regex",
  "judge",
] as const satisfies Check["grader"][];
export type GraderName = (typeof GRADER_NAMES)[number];

/** The judge's decision on one expectation. */
export type JudgeDecision = { expectation: string; passed: boolean; evidence: string };

/** A part of a reply's text, as `slice` takes it. */
export type Span = { start: number; end: number };

export type Grade = {
  /** From 0 to 1. A case fails below 1. */
  score: number;
  feedback: string;
  /** The part of the reply that was taken as its answer. */
  taken?: Span;
};
