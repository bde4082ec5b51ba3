import { excerpt, InputError, LIMITS, storable } from "@whetstone/core";
import { Composer, type CST, Lexer, LineCounter, type ParsedNode, Parser, type YAMLError } from "yaml";
import { tooDeep } from "../../limits";
import { RowFault } from "../../table";
import type { Span } from "./blocks";

/** The library keeps some 500 bytes for each token that it is given at once. */
const MOST_TOKENS = 300_000;

const QUOTE_IT = "Check its indentation, and put quotes around a text that holds “: ”";
const ADVICE: Partial<Record<YAMLError["code"], string>> = {
  BLOCK_AS_IMPLICIT_KEY: QUOTE_IT,
  MULTILINE_IMPLICIT_KEY: QUOTE_IT,
  UNEXPECTED_TOKEN:
    "Check its indentation, and put quotes around a text that starts with a sign such as “{” or “[”",
  TAB_AS_INDENT: "Indent with spaces",
};

export type Piece = { node: ParsedNode | null; lineAt(offset: number): number };

/** Parses a span as a document of its own, with every scalar left as text. A fault is thrown as `RowFault`. */
export function parsePiece(text: string, { start, end, line }: Span): Piece {
  const counter = new LineCounter();
  counter.addNewLine(0);
  const lineAt = (offset: number): number => line + counter.linePos(offset).line - 1;
  const parser = new Parser(counter.addNewLine);
  const tokens: CST.Token[] = [];
  let count = 0;
  for (const lexeme of new Lexer().lex(text.slice(start, end))) {
    for (const token of parser.next(lexeme)) tokens.push(token);
    // The stack also holds the document and a scalar. Composing recurses, so depth is checked before it.
    if (parser.stack.length > LIMITS.nesting + 2) throw tooDeep(lineAt(parser.offset));
    if (++count > MOST_TOKENS) {
      throw new InputError(
        `The YAML value at line ${line} has more than the limit of ${MOST_TOKENS.toLocaleString("en-US")} tokens. ` +
          "Start each case on its own line with “- ”, or save the cases as JSON.",
      );
    }
  }
  tokens.push(...parser.end());
  const [document, second] = new Composer({ schema: "failsafe", uniqueKeys: false }).compose(tokens, true);
  const [error] = document?.errors ?? [];
  if (!error && !second) return { node: document?.contents ?? null, lineAt };
  const at = lineAt(Math.max(0, Math.min(error?.pos[0] ?? 0, text.slice(start, end).trimEnd().length - 1)));
  const cause = error ? (ADVICE[error.code] ?? excerpt(storable(error.message), 120)) : QUOTE_IT;
  throw new RowFault(`Broken YAML${at > line ? ` at line ${at}` : ""}. ${cause}.`);
}
