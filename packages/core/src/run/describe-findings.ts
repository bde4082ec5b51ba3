// The words and shades in which the terminal, the report and the dashboard show a skill's sections.

import { counted, signedPoints } from "../numbers";
import type { Findings, SectionFinding } from "../search/findings";
import type { Worth } from "../stats/worth";

/** How much a section adds. A section is `some` or more only when the whole of its interval is above zero. */
export type Shade = "unmeasured" | "harms" | "none" | "some" | "much" | "most";

/** Each shade has a mark and words, so that it can be read without colour. */
export const SHADES: Record<Shade, { mark: string; words: string }> = {
  most: { mark: "■■■", words: "Worth 15 points or more" },
  much: { mark: "■■□", words: "Worth 5 to 15" },
  some: { mark: "■□□", words: "Worth under 5" },
  none: { mark: "□□□", words: "Could be worth nothing" },
  harms: { mark: "▽▽▽", words: "Lowers the score" },
  unmeasured: { mark: "···", words: "Not measured" },
};

export function shadeOf(worth: Worth | null): Shade {
  if (worth === null) return "unmeasured";
  const { mean, low, high } = worth.gain;
  if (low <= 0) return high < 0 ? "harms" : "none";
  // The points are rounded as they are shown, so that a shade never disagrees with the figure beside it.
  const points = Number((mean * 100).toFixed(1));
  return points >= 15 ? "most" : points >= 5 ? "much" : "some";
}

/** The interval of a worth and the cases behind it, as in "+6.1 to +17.5, on 200 cases". */
export const describeRange = ({ gain, cases }: Worth): string =>
  `${signedPoints(gain.low)} to ${signedPoints(gain.high)}, on ${counted(cases, "case")}`;

const OUTCOMES = {
  removed: "Removed",
  condensed: "Condensed",
  kept: "Kept",
  protected: "Protected",
  untried: "Not tried",
};

export const describeSectionOutcome = ({ outcome, file }: SectionFinding): string =>
  outcome === "moved" ? `Moved to ${file}` : OUTCOMES[outcome];

export const ABOUT_WORTH =
  "A section's worth is the score with it minus the score without it, in points, with a 95% interval. It was measured during the search, after the cuts that were kept before it. So of two sections that say the same, only the one that was tried last shows its worth.";

export const UNCOVERED = "A section may matter for requests that no case covers.";

export type RemovedSection = Pick<SectionFinding, "title" | "line" | "tokens">;

export const removedSections = ({ sections }: Findings): SectionFinding[] =>
  sections.filter(({ outcome }) => outcome === "removed");

export const nameSection = ({ title, line, tokens }: RemovedSection): string =>
  `${title}: ${counted(tokens, "token")}, from line ${line} of the body`;

/** A warning that names every removed section. Null when there is none. */
export function describeRemoved(
  findings: Findings | null | undefined,
): { headline: string; items: string[] } | null {
  const removed = findings ? removedSections(findings) : [];
  if (removed.length === 0) return null;
  return {
    headline: `The best version has removed ${counted(removed.length, "section")}. ${UNCOVERED}`,
    items: removed.map(nameSection),
  };
}
