import { z } from "zod";

import type { Findings, SectionOutcome } from "../../search/findings";
import type { SearchState } from "../../search/state";
import { skillTokens, tokensIn } from "../../skill/tokens";
import type { Worth } from "../../stats/worth";
import { type Section, sectionsOf } from "./sections";

/** What takes the place of a section's text. Its headings stay for as long as anything stands under them. */
export type Cut =
  { kind: "removed" } | { kind: "condensed"; text: string } | { kind: "moved"; text: string; file: string };

/** `rewrite` lets the optimizer choose between condensing a section and moving it. */
const JOBS = ["remove", "rewrite", "condense"] as const;
export type Job = (typeof JOBS)[number];

/** A section of the original, and how far the search has come with it. */
export type Part = Section & {
  /** What is still to be tried with it. */
  next: Job | null;
  /** The cut that the best version has. */
  cut: Cut | null;
  worth: Worth | null;
};

const number = z.number();
const span = z.object({ start: number, end: number });

const partsSchema: z.ZodType<Part[]> = z.array(
  span.extend({
    title: z.string(),
    headings: z.array(span.extend({ through: number })),
    isProtected: z.boolean(),
    next: z.enum(JOBS).nullable(),
    cut: z
      .discriminatedUnion("kind", [
        z.object({ kind: z.literal("removed") }),
        z.object({ kind: z.literal("condensed"), text: z.string() }),
        z.object({ kind: z.literal("moved"), text: z.string(), file: z.string() }),
      ])
      .nullable(),
    worth: z
      .object({
        scoreWith: number,
        scoreWithout: number,
        cases: number,
        gain: z.object({ mean: number, low: number, high: number }),
      })
      .nullable(),
  }),
);

export function partsOf({ own, original }: SearchState): Part[] {
  if (own !== undefined) return partsSchema.parse(own);
  return sectionsOf(original.documents.skill).map((section) => ({
    ...section,
    next: section.isProtected ? null : "remove",
    cut: null,
    worth: null,
  }));
}

function outcomeOf({ cut, isProtected, next }: Part): SectionOutcome {
  if (isProtected) return "protected";
  return cut?.kind ?? (next === "remove" ? "untried" : "kept");
}

export function shrinkFindings(state: SearchState): Findings {
  const { original, best } = state;
  const body = original.documents.skill;
  let [line, counted] = [1, 0];
  const sections = partsOf(state).map((part) => {
    const { title, start, end, cut, worth } = part;
    line += body.slice(counted, start).split("\n").length - 1;
    counted = start;
    const text = body.slice(start, end);
    return {
      ...{ title, line, text, tokens: tokensIn(text), outcome: outcomeOf(part), worth },
      replacement: cut && cut.kind !== "removed" ? cut.text : null,
      file: cut?.kind === "moved" ? cut.file : null,
    };
  });
  return {
    tokens: { before: skillTokens(original.documents), after: skillTokens(best.documents) },
    sections,
  };
}
