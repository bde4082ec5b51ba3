import type { Span } from "../../cases/check";
import { type Replacement, type Rewritten, rewrite } from "./rewrite";
import { spanOf } from "./spans";

const TOKEN =
  /\\(?:boxed|fbox|text(?:bf|it|rm|tt)?|math(?:bf|rm|it|sf)|boldsymbol|mbox|operatorname) ?\{|\*+|_+|`+|\$+|[{}\n]/g;
const ALPHANUMERIC = /[\p{LC}\p{N}]/u;

type Opening = Span & { token: string };
type Unmarked = { rewritten: Rewritten; bold: Span[]; boxes: Span[] };

/** Whether a run of markup characters can open or close a span, judging by the characters beside it. */
function sidesOf(token: string, before = " ", after = " "): { opens: boolean; closes: boolean } {
  if (token.length > (token[0] === "*" || token[0] === "_" ? 3 : 2)) return { opens: false, closes: false };
  if (token[0] === "`" || token === "$$") return { opens: true, closes: true };
  // Bold may start inside a word. Other markup characters there belong to names and formulas, as in `a_b` and `2*3`.
  const isBold = token.startsWith("**");
  const isPower = /[\d)]/.test(before) && /\d/.test(after);
  return {
    opens: /\S/.test(after) && (isBold ? !isPower : !ALPHANUMERIC.test(before)),
    closes: isBold ? !isPower : /\S/.test(before) && !ALPHANUMERIC.test(after),
  };
}

/**
 * Removes paired Markdown and LaTeX markup, and records where the original text was bold or boxed. A Markdown parser
 * would not handle LaTeX, and its time is not linear in the text's length.
 */
export function withoutPairedMarks(text: string): Unmarked {
  const removed: Replacement[] = [];
  const bold: Span[] = [];
  const boxes: Span[] = [];
  const braces: Opening[] = [];
  const open = new Map<string, Opening>();
  const pair = (opening: Opening, closing: Span): void => {
    removed.push({ ...opening, text: "" }, { ...closing, text: "" });
    const inside = { start: opening.end, end: closing.start };
    if (/^\\(?:boxed|fbox)/.test(opening.token)) boxes.push(inside);
    else if (/^(?:\*\*|__|\\textbf|\\mathbf)/.test(opening.token)) bold.push(inside);
  };

  for (const match of text.matchAll(TOKEN)) {
    const mark = { ...spanOf(match), token: match[0] };
    if (mark.token === "\n") {
      if (open.size > 0) open.clear();
    } else if (mark.token.endsWith("{")) {
      braces.push(mark);
    } else if (mark.token === "}") {
      const opening = braces.pop();
      if (opening && opening.token !== "{") pair(opening, mark);
    } else if (text[mark.start - 1] !== "\\") {
      const { opens, closes } = sidesOf(mark.token, text[mark.start - 1], text[mark.end]);
      const opening = open.get(mark.token);
      if (opening && closes) {
        pair(opening, mark);
        open.delete(mark.token);
      } else if (opens) open.set(mark.token, mark);
    }
  }
  const inOrder = <Item extends Span>(spans: Item[]): Item[] => spans.sort((a, b) => a.start - b.start);
  return { rewritten: rewrite(text, inOrder(removed)), bold: inOrder(bold), boxes: inOrder(boxes) };
}
