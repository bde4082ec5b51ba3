import type { Edit } from "../../skill/edits/edit";
import { protectedSpans } from "../../skill/edits/protected";
import { anchorAt, blocksOf, endOf, plainText, startOf } from "../../skill/markdown";

/** The anchor for a new last section. An unclosed fence, comment or protected span would swallow that section. */
function anchorAtEnd(skill: string): string | null {
  const swallowed = blocksOf(`${skill}\n\n# End`).at(-1)?.type !== "heading";
  const open = protectedSpans(skill).find(({ end }) => end === Number.POSITIVE_INFINITY);
  if (!swallowed && !open) return "";
  const blocks = blocksOf(skill);
  const last = blocks.at(-1);
  const limit = Math.min(open?.start ?? skill.length, swallowed && last ? startOf(last) : skill.length);
  const before = blocks.findLast((block) => endOf(block) <= limit);
  return before ? anchorAt(skill, endOf(before)) : null;
}

export type Section = { heading: string; items: string[]; reason: string; cases: string[] };

/** Adds the items that the document lacks to the list under this heading, or as a new section at its end. */
export function addToSection(skill: string, { heading, items, reason, cases }: Section): Edit[] {
  const lines = [...new Set(items)].map((item) => `- ${item}`).filter((line) => !skill.includes(line));
  if (lines.length === 0) return [];
  const blocks = blocksOf(skill);
  const at = blocks.findIndex((block) => block.type === "heading" && plainText(block) === heading);
  const list = at === -1 ? undefined : blocks[at + 1];
  const joins = list?.type === "list" && !list.ordered;
  const find = joins ? anchorAt(skill, endOf(list)) : anchorAtEnd(skill);
  const text = joins ? lines.join("\n") : `## ${heading}\n\n${lines.join("\n")}`;
  return find === null ? [] : [{ op: "add", target: "skill", find, text, reason, cases }];
}
