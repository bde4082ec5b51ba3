import type { Worth } from "../stats/worth";

/** What became of a section. It is `untried` when the run has not reached it. */
export type SectionOutcome = "removed" | "condensed" | "moved" | "kept" | "protected" | "untried";

/** One section of the original's body. */
export type SectionFinding = {
  title: string;
  /** The line of the body on which it starts. */
  line: number;
  text: string;
  tokens: number;
  outcome: SectionOutcome;
  /** What stands in its place in the best version, when it was condensed or moved. */
  replacement: string | null;
  /** The reference that it was moved to. */
  file: string | null;
  /** Null when it was not measured. */
  worth: Worth | null;
};

/** What a method has learnt about the skill, beside the verdict. The result, the report and the run page show it. */
export type Findings = {
  /** The tokens of the original and of the best version. */
  tokens: { before: number; after: number };
  /** In the skill's order. */
  sections: SectionFinding[];
};
