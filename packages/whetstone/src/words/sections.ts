import { excerpt, findingsOf, type RunState } from "@whetstone/core";
import { describeRange, describeSectionOutcome, SHADES, shadeOf } from "@whetstone/core/result";
import { signedPoints } from "@whetstone/core/wording";

const TITLE_CHARS = 40;

/** A table of the skill's sections, each with its tokens and its worth. */
export function describeSections(state: RunState): string[] {
  const sections = findingsOf(state)?.sections ?? [];
  if (sections.length === 0) return [];
  const rows = [
    {
      title: "Section",
      tokens: "Tokens",
      worth: "Worth in points, and its 95% interval",
      outcome: "Outcome",
    },
    ...sections.map((section) => {
      const { title, tokens, worth } = section;
      const figures = worth
        ? `${signedPoints(worth.gain.mean).padStart(6)}  ${describeRange(worth)}`
        : " not measured";
      return {
        title: excerpt(title, TITLE_CHARS),
        tokens: tokens.toLocaleString("en-US"),
        worth: `${SHADES[shadeOf(worth)].mark}${figures}`,
        outcome: describeSectionOutcome(section),
      };
    }),
  ];
  const widest = (key: keyof (typeof rows)[number]): number =>
    Math.max(...rows.map((row) => row[key].length));
  const [title, tokens, worth] = [widest("title"), widest("tokens"), widest("worth")];
  return rows.map(
    (row) =>
      `  ${row.title.padEnd(title)}  ${row.tokens.padStart(tokens)}  ${row.worth.padEnd(worth)}  ${row.outcome}`,
  );
}
