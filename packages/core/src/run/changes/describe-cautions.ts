import { counted } from "../../numbers";
import type { Cautions } from "./cautions";

/** A sentence, and the passages that it is about. */
export type CautionNote = { headline: string; items: string[] };

function firstOf(items: readonly string[], count: number, most: number): string[] {
  const shown = items.slice(0, most);
  return count > shown.length
    ? [...shown, `And ${(count - shown.length).toLocaleString("en-US")} more.`]
    : shown;
}

/** A note for each kind of caution that was found, with at most `most` passages in each. */
export function describeCautions(
  { copied, removedRules }: Cautions,
  most = Number.POSITIVE_INFINITY,
): CautionNote[] {
  const sealed = copied.sealedCount ?? 0;
  const notes: CautionNote[] = [];
  if (copied.count + sealed > 0) {
    const copies = copied.listed.map(
      ({ caseId, kind, text }) => `Case ${caseId}: ${kind === "keywords" ? "the keywords " : ""}“${text}”`,
    );
    notes.push({
      headline: `The best version has text from ${counted(copied.count + sealed, "case")}, which can raise a score without helping on new ones.`,
      items: [
        ...firstOf(copies, copied.count, most),
        ...(sealed > 0
          ? [`${counted(sealed, "sealed case is", "sealed cases are")} counted and not shown.`]
          : []),
      ],
    });
  }
  if (removedRules.count > 0) {
    const rules = removedRules.listed.map((rule) => `“${rule}”`);
    notes.push({
      headline: `The best version has removed ${counted(removedRules.count, "rule")} of the original, or dropped a word such as “never” from ${removedRules.count === 1 ? "it" : "them"}.`,
      items: firstOf(rules, removedRules.count, most),
    });
  }
  return notes;
}
