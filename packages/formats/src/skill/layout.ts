import { lineEnd } from "../text/lines";

/** Offsets into a skill's text. */
export type Layout = {
  /** The lines between the two `---`. Null when there is no frontmatter. */
  yaml: { start: number; end: number } | null;
  bodyStart: number;
  /** Where a `---` opens frontmatter that nothing closes. */
  unclosedAt: number | null;
};

const KEY_LINE = /^[ \t{]*["']?[\w-][\w .-]*["']?:/;

function skipComments(text: string): number {
  let at = 0;
  for (;;) {
    while (/\s/.test(text.charAt(at))) at += 1;
    const close = text.startsWith("<!--", at) ? text.indexOf("-->", at) : -1;
    if (close < 0) return at;
    at = close + 3;
  }
}

/** A `---` above prose is a rule across the page, and belongs to the body. */
function holdsKeys(block: string): boolean {
  const lines = block.split("\n").filter((line) => !/^\s*(#|[{}]*$)/.test(line.trimEnd()));
  if (lines.length === 0) return true;
  return KEY_LINE.test(lines[0] ?? "") || lines.some((line) => /^(name|description):/.test(line));
}

export function findLayout(text: string): Layout {
  const none: Layout = { yaml: null, bodyStart: 0, unclosedAt: null };
  const open = skipComments(text);
  const start = lineEnd(text, open) + 1;
  if (text.slice(open, start).trimEnd() !== "---") return none;

  const closing = /(?<=\n)(?:---|\.\.\.)[ \t]*(?:\n|$)/g;
  closing.lastIndex = start;
  const close = closing.exec(text);
  if (!close) return KEY_LINE.test(text.slice(start)) ? { ...none, unclosedAt: open } : none;
  if (!holdsKeys(text.slice(start, close.index))) return none;
  return { yaml: { start, end: close.index }, bodyStart: closing.lastIndex, unclosedAt: null };
}
