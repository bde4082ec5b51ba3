import { z } from "zod";

import type { Case, CaseKind } from "../cases/case";
import { clean, lastJson, type ParsedReply, text } from "../graders/answer/reply-shape";
import { excerpt } from "../text";
import type { Style } from "./styles";

type WithoutId<Each> = Each extends unknown ? Omit<Each, "id"> : never;

export type CaseDraft = {
  content: WithoutId<Case>;
  /** What the case covers, or why it was harvested. */
  reason: string;
  /** The log and the line that a harvested case came from. */
  source?: string;
};

export const kindOfDraft = ({ content }: CaseDraft): CaseKind =>
  content.shouldTrigger === undefined ? "task" : "trigger";

const REASON_CHARS = 300;

const listShape = z.union([
  z.object({ cases: z.array(z.unknown()) }).transform(({ cases }) => cases),
  z.array(z.looseObject({})).min(1),
]);
const sharedShape = z
  .looseObject({})
  // When no schema is enforced, a model may use the field names of other tools.
  .transform(({ input, prompt, query, reason }): unknown => ({ input: input ?? prompt ?? query, reason }))
  .pipe(z.object({ input: clean.pipe(z.string().trim().min(1)), reason: text.catch("") }));

/** Reads the drafts in a reply. An invalid one is left out and counted, and the rest are kept. */
export function readDrafts(
  reply: string,
  style: Style,
  count: number,
): ParsedReply<{ drafts: CaseDraft[]; unreadable: number }> {
  const list = lastJson(reply, listShape)?.slice(0, count);
  if (!list) return { kind: "unusable", cause: 'It holds no JSON object with a list of "cases".' };
  const drafts = list.flatMap((value): CaseDraft[] => {
    const [shared, grading] = [sharedShape.safeParse(value).data, style.shape.safeParse(value).data];
    if (!shared || !grading) return [];
    return [
      { content: { input: shared.input, ...grading }, reason: excerpt(shared.reason.trim(), REASON_CHARS) },
    ];
  });
  if (drafts.length > 0) return { kind: "read", value: { drafts, unreadable: list.length - drafts.length } };
  const fields = Object.keys(style.fields).map((name) => `"${name}"`);
  return {
    kind: "unusable",
    cause: `None of its cases has an "input" with a usable ${fields.join(" or ")}.`,
  };
}
