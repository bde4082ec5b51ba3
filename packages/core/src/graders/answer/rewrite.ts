import type { Span } from "../../cases/check";
import { indexAt, spanOf } from "./spans";

export type Replacement = Span & { text: string };

/** A changed text, which can say where each of its parts came from. */
export type Rewritten = {
  text: string;
  /** Where a part of the new text was in the old one. */
  back(span: Span): Span;
  /** Where a part of the old text is in the new one. */
  forward(span: Span): Span;
};

/** Maps a span from one text to another. `from[i]` and `to[i]` are the parts in which the two texts differ. */
function move({ start, end }: Span, from: readonly Span[], to: readonly Span[]): Span {
  const moveCharacter = (place: number): Span => {
    const index = indexAt(from, place);
    const [old = { start: 0, end: 0 }, changed = old] = [from[index], to[index]];
    const moved = changed.end + place - old.end;
    return place < old.end ? changed : { start: moved, end: moved + 1 };
  };
  return { start: moveCharacter(start).start, end: moveCharacter(end - 1).end };
}

/** The replacements must be in order, and must not overlap. */
export function rewrite(source: string, replacements: readonly Replacement[]): Rewritten {
  const placed: Span[] = [];
  let text = "";
  let read = 0;
  for (const replacement of replacements) {
    text += source.slice(read, replacement.start) + replacement.text;
    placed.push({ start: text.length - replacement.text.length, end: text.length });
    read = replacement.end;
  }
  return {
    text: text + source.slice(read),
    back: (span) => move(span, placed, replacements),
    forward: (span) => move(span, replacements, placed),
  };
}

/** A global pattern, and what each of its matches becomes. */
export type Rule = readonly [pattern: RegExp, replacement: string | ((match: RegExpMatchArray) => string)];

export function applyRule(source: string, [pattern, replacement]: Rule): Rewritten {
  const replacements: Replacement[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(source); match; match = pattern.exec(source)) {
    const text = typeof replacement === "string" ? replacement : replacement(match);
    if (text !== match[0]) replacements.push({ ...spanOf(match), text });
  }
  return rewrite(source, replacements);
}
