import type { Span } from "../../cases/check";

const TAG = "(?:[a-z]{2,8}:)?(?:think|thinking|thoughts?|reasoning|reflection|scratch_?pad|inner_monologue)";

/** The marks that open and close the reasoning of each family of models. */
const FAMILIES: readonly (readonly [opening: string, closing: string])[] = [
  [`<${TAG}>`, `</${TAG}>`],
  [String.raw`\[THINK(?:ING)?\]`, String.raw`\[/THINK(?:ING)?\]`],
  ["◁think▷", "◁/think▷"],
  [
    String.raw`<\|(?:begin_of_thought|start_thinking|inner_prefix|think(?:ing)?)\|>`,
    String.raw`<\|(?:end_of_thought|end_thinking|inner_suffix|/think(?:ing)?)\|>`,
  ],
  [String.raw`<\|channel>thought|<unused94>`, String.raw`<channel\|>|<unused95>`],
  // OpenAI's Harmony format, both with its special tokens and after a server has removed them.
  [
    String.raw`(?:<\|start\|>assistant)?<\|channel\|>(?:analysis|commentary)`,
    String.raw`(?:<\|start\|>assistant)?<\|channel\|>final[^\n]{0,40}?<\|message\|>|assistantfinal`,
  ],
  ["^Here(?: is|'s) my thought process:", "^Here(?: is|'s) my response:"],
  ["^Here are my reasoning steps:", String.raw`\[BEGIN FINAL RESPONSE\]`],
];

/** What some families put around the answer itself. */
const WRAPPER = String.raw`<\|(?:(?:begin|end)_of_solution|(?:start|end)_response|return|end|im_end|eot_id)\|>|\[END FINAL RESPONSE\]`;

const MARK = new RegExp([...FAMILIES.flat(), WRAPPER].map((mark) => `(${mark})`).join("|"), "gim");

/** A code block, a code span or a JSON string. A reasoning mark inside one is quoted text, and has no effect. */
const QUOTED = /```[\s\S]*?```|`[^`\n]+`|[{[,:]\s{0,40}"(?:[^"\\\n]|\\.)*"(?=\s{0,40}[,:}\]])/g;
const NAMED_BEFORE =
  /\b(?:the|an?|with|by|in|inside|between|of|and|as|like|is|tags?|tokens?|uses?|emits?|writes?) $/i;
const NAMED_AFTER = /^ (?:tags?|tokens?|marks?|markers?|blocks?|elements?)\b/;

type Mark = Span & { role: "opening" | "closing" | "wrapper"; family: number };

function marksIn(text: string): Mark[] {
  return Array.from(text.matchAll(MARK), (match) => {
    const group = match.findIndex((part, index) => index > 0 && part !== undefined) - 1;
    const family = Math.floor(group / 2);
    const role = family === FAMILIES.length ? "wrapper" : group % 2 === 0 ? "opening" : "closing";
    return { start: match.index, end: match.index + match[0].length, role, family };
  });
}

/** Whether a sentence speaks of the mark, as in "it ends with </think> and then answers". */
function isSpokenOf(text: string, { start, end }: Mark): boolean {
  const before = text.slice(Math.max(0, start - 12), start);
  const after = text.slice(end, end + 12);
  if (/[`"'“‘]$/.test(before) && /^[`"'”’]/.test(after)) return true;
  return NAMED_AFTER.test(after) || (NAMED_BEFORE.test(before) && /^(?:$|[ .,;:)…<])/.test(after));
}

/** Tells whether a place is inside quoted code. Places must be asked about from left to right. */
function quotationFinder(text: string): (from: number, place: number) => boolean {
  const quoted = new RegExp(QUOTED);
  let next: Span = { start: -1, end: -1 };
  return (from, place) => {
    while (next.end <= place || next.start < from) {
      quoted.lastIndex = next.start < from ? from : next.end;
      const match = quoted.exec(text);
      next = match ? { start: match.index, end: quoted.lastIndex } : { start: Infinity, end: Infinity };
    }
    return next.start < place;
  };
}

/** The stretches of a reply that are not reasoning, in order. */
export function spansOutsideReasoning(text: string): Span[] {
  const marks = marksIn(text);
  if (marks.length === 0) return [{ start: 0, end: text.length }];
  const isQuoted = quotationFinder(text);
  let kept: Span[] = [];
  let from = 0;
  let open: Mark | null = null;
  let spoken: Mark | null = null;
  let hasReasoned = false;
  const closesSpoken = ({ role, start }: Mark): boolean =>
    role === "closing" && spoken?.role === "opening" && start - spoken.end < 12;
  const keepUpTo = (end: number): void => {
    const blank = kept.length === 0 ? text.slice(from, end).search(/\S|$/) : 0;
    if (from + blank < end) kept.push({ start: from + blank, end });
  };

  for (const mark of marks) {
    if (open) {
      const inCode = text[mark.start - 1] === "`" && text[mark.end] === "`";
      if (mark.role !== "closing" || mark.family !== open.family || inCode) continue;
      open = null;
    } else if (isSpokenOf(text, mark) || isQuoted(from, mark.start) || closesSpoken(mark)) {
      spoken = mark;
      continue;
    } else if (mark.role === "closing") {
      // Some chat templates write the opening mark themselves, so the reply has only the closing one.
      const isStray = hasReasoned && mark === marks.at(-1) && text.slice(mark.end).trim() === "";
      if (isStray) keepUpTo(mark.start);
      else kept = [];
    } else {
      keepUpTo(mark.start);
      if (mark.role === "opening") open = mark;
    }
    hasReasoned ||= mark.role !== "wrapper";
    from = mark.end;
  }
  if (!open) keepUpTo(text.length);
  return kept;
}

/** A reply without the reasoning that its model wrote into it. If the reasoning never ends, the rest is all removed. */
export function withoutReasoning(text: string): string {
  return spansOutsideReasoning(text)
    .map(({ start, end }) => text.slice(start, end))
    .join("");
}

/** Maps a span of the text without reasoning back to the whole reply. `kept` are the spans that make up that text. */
export function placeInReply(kept: readonly Span[], { start, end }: Span): Span {
  const placeOf = (offset: number): number => {
    let left = offset;
    for (const span of kept) {
      if (left < span.end - span.start) return span.start + left;
      left -= span.end - span.start;
    }
    return (kept.at(-1)?.end ?? 1) - 1;
  };
  return { start: placeOf(start), end: placeOf(end - 1) + 1 };
}
