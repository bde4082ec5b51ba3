import { diffArrays } from "diff";

/** `text` takes the place of `start` to `end`. `before` and `after` are the whole lines that this changes. */
export type Splice = { start: number; end: number; text: string; before: string; after: string };

/** Past these, the change is one splice. */
const LINE_EDITS = 2000;
const MOST_SPLICES = 200;

const linesOf = (text: string): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? [];
const tokensOf = (text: string): string[] => text.match(/[\p{L}\p{M}\p{N}_]+|./gsu) ?? [];

/** The lengths of the text that both lists start with, and end with. */
function shared(from: readonly string[], to: readonly string[]): { head: number; tail: number } {
  const most = Math.min(from.length, to.length);
  let first = 0;
  while (first < most && from[first] === to[first]) first++;
  let last = 0;
  while (first + last < most && from.at(-1 - last) === to.at(-1 - last)) last++;
  return { head: from.slice(0, first).join("").length, tail: from.slice(from.length - last).join("").length };
}

/** Narrowed to the words that differ, so that two changes to one line stay independent. */
function narrowed(at: number, before: string, after: string): Splice {
  const { head, tail } = shared(tokensOf(before), tokensOf(after));
  const text = after.slice(head, after.length - tail);
  return { start: at + head, end: at + before.length - tail, text, before, after };
}

function asOne(before: string, after: string): Splice {
  const { head, tail } = shared(linesOf(before), linesOf(after));
  return narrowed(head, before.slice(head, before.length - tail), after.slice(head, after.length - tail));
}

/** What turns one text into the other. Each splice's place is in the text that those before it leave. */
export function splicesBetween(before: string, after: string): Splice[] {
  const parts = diffArrays(linesOf(before), linesOf(after), { maxEditLength: LINE_EDITS });
  if (!parts) return [asOne(before, after)];
  const splices: Splice[] = [];
  let [at, removed, added] = [0, "", ""];
  for (const part of [...parts, { value: [], added: false, removed: false }]) {
    const text = part.value.join("");
    if (part.removed) removed += text;
    else if (part.added) added += text;
    else {
      if (removed !== added) splices.push(narrowed(at, removed, added));
      at += added.length + text.length;
      [removed, added] = ["", ""];
    }
  }
  return splices.length > MOST_SPLICES ? [asOne(before, after)] : splices;
}
