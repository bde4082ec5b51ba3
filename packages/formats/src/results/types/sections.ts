import type { SectionOutcome } from "@whetstone/core";

/** What `optimize` adds under a method that measures the skill's sections, as `shrink` does. */
export type SectionKeys = {
  /** Each section of the original's body, in order. */
  sections: SectionEntry[];
  /** The title of each section that the best version lacks. Such a section may matter for requests that no case covers. */
  removed_sections: string[];
};

/** One section of a skill. */
type SectionEntry = {
  /** Its heading, or else its first words. */
  title: string;
  /** The line on which it starts, counted from the end of the frontmatter. */
  line: number;
  /** About how many tokens it has. */
  tokens: number;
  /** What became of it. It is `untried` when the run stopped before it. */
  outcome: SectionOutcome;
  /** The reference that it was moved to, or null. */
  moved_to: string | null;
  /** What it adds to the score, after the cuts that were kept before it. It is null when that was not measured. */
  worth: {
    /** The score with the section. */
    score_with: number;
    /** The score without it, on the same cases. */
    score_without: number;
    /** The first minus the second. */
    mean: number;
    /** The low end of its 95% interval. */
    low: number;
    /** The high end of that interval. */
    high: number;
    /** How many cases were judged both ways. */
    cases: number;
  } | null;
};
