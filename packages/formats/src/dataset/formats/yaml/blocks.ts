import { lineEnd } from "../../../text/lines";
import { checkRowCount } from "../../limits";

/** Whole lines of a file, and the number of the first. */
export type Span = { start: number; end: number; line: number };

type Line = { start: number; line: number; indent: number };

/** The lines that are neither blank nor a comment. */
export function* contentLines(text: string, span: Span): Generator<Line> {
  for (let { start, line } = span; start < span.end; start = lineEnd(text, start) + 1, line += 1) {
    let at = start;
    while (text[at] === " ") at += 1;
    const indent = at - start;
    while (text[at] === " " || text[at] === "\t") at += 1;
    if (at < span.end && text[at] !== "\n" && text[at] !== "#") yield { start, line, indent };
  }
}

function startsItem(text: string, { start, indent }: Line): boolean {
  return text[start + indent] === "-" && /^\s?$/.test(text.charAt(start + indent + 1));
}

/**
 * Splits a block list into its items, or a block map into its entries. Indentation is enough for that, because
 * YAML indents the rest of an item further than its first line. Returns null for any other kind of node.
 */
export function splitBlock(text: string, span: Span): { kind: "list" | "map"; parts: Span[] } | null {
  const parts: Span[] = [];
  let first: Line | undefined;
  let isList = false;
  for (const each of contentLines(text, span)) {
    const at = each.start + each.indent;
    if (!first) {
      first = each;
      isList = startsItem(text, each);
      if (
        !isList &&
        !/^(?!---\s)[^[{&*!|>?].*:(?:\s|$)/.test(text.slice(at, Math.min(lineEnd(text, at), at + 1100)))
      )
        return null;
    }
    // A list may sit at the indentation of its key, and so may the bracket that closes a value.
    const opens = isList
      ? startsItem(text, each) && each.indent <= first.indent
      : !startsItem(text, each) && each.indent <= first.indent && !"]}:\t".includes(text.charAt(at));
    const last = parts.at(-1);
    if (last && !opens) continue;
    if (last) last.end = each.start;
    checkRowCount(parts.push({ start: each.start, end: span.end, line: each.line }));
  }
  return first ? { kind: isList ? "list" : "map", parts } : null;
}
