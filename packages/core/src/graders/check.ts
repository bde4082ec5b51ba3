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
export type ExactCheck = { grader: "exact"; oneOf: string[] };
/** The values are decimal text, as `expectedNumber` gives it, so that long ones lose no digit. */
export type NumberCheck = { grader: "number"; oneOf: string[] };

export type Check = TermsCheck | LabelCheck | ExactCheck | NumberCheck;

export const GRADER_NAMES = ["terms", "label", "exact", "number"] as const satisfies Check["grader"][];
export type GraderName = (typeof GRADER_NAMES)[number];

export type Grade = {
  /** From 0 to 1. A case fails below 1. */
  score: number;
  feedback: string;
};
