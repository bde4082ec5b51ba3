/// <reference path="./jsonc-scanner.d.ts" />
import { LIMITS, storable } from "@whetstone/core";
import { createScanner } from "jsonc-parser/lib/esm/impl/scanner.js";

import { countLineEnds } from "../../text/lines";
import { UNSTORABLE } from "../../text/plain";
import { checkExpandedSize, checkRowCount, checkValueCount, tooDeep } from "../limits";
import { RowFault } from "../table";
import { Numeral, type Value } from "../value";
import { quote, REPEATED_KEY, type Warnings } from "../warnings";

// Python writes NaN for an empty cell.
const WORDS = new Map(Object.entries({ true: true, false: false, null: null, NaN: null }));

/**
 * Builds values from jsonc-parser's tokens, and throws a `RowFault` at the first fault. The library's own
 * `parse` rounds long numbers, and lets a row with an unclosed bracket swallow the rows below it.
 */
export class JsonScanner {
  /** The offset and the text of the next token, which is empty at the end of the file. */
  at = 0;
  private token = "";
  private readonly tokens: ReturnType<typeof createScanner>;
  private known = { offset: 0, line: 1 };
  private values = 0;
  private commentChars = 0;

  constructor(
    readonly text: string,
    private readonly warnings: Warnings,
  ) {
    this.tokens = createScanner(text);
    this.advance();
  }

  line(offset = this.at): number {
    const { offset: from, line } = this.known;
    const moved = countLineEnds(this.text, from, offset) - countLineEnds(this.text, offset, from);
    this.known = { offset, line: line + moved };
    return line + moved;
  }

  /** Moves to the first token from an offset on, past spaces, comments and the BOMs of joined files. */
  advance(from = this.tokens.getPosition()): void {
    this.tokens.setPosition(from);
    for (let skips = true; skips; ) {
      this.tokens.scan();
      this.at = this.tokens.getTokenOffset();
      this.token = this.text.slice(this.at, this.tokens.getPosition());
      const isComment = this.peek() === "/" && this.token.length > 1;
      // A long comment is scanned again after each broken row that runs into it.
      if (isComment) this.commentChars += this.token.length;
      checkExpandedSize(this.commentChars);
      skips = isComment ? !this.tokens.getTokenError() : /^\s+$/.test(this.token);
    }
  }

  /** The first character of the next token. */
  peek(): string {
    return this.token.charAt(0);
  }

  take(token: string): boolean {
    const found = this.token === token;
    if (found) this.advance();
    return found;
  }

  fault(wanted: string): RowFault {
    const found = this.text.slice(this.at, this.at + 20).split("\n")[0] ?? "";
    return new RowFault(
      `Expected ${wanted}, but ${found ? `found ${quote(storable(found))}` : "the file ends"}`,
    );
  }

  value(depth: number): Value {
    checkValueCount(++this.values);
    const { token } = this;
    if (this.peek() === '"') return this.string();
    if (token === "[") {
      const items: Value[] = [];
      this.members("]", depth + 1, () => checkRowCount(items.push(this.value(depth + 1))));
      return items;
    }
    if (token === "{") {
      const entries = new Map<string, Value>();
      this.entries(depth + 1, entries, (key) => entries.set(key, this.value(depth + 1)));
      return entries;
    }
    const value = /^-?\d/.test(token) && !this.tokens.getTokenError() ? new Numeral(token) : WORDS.get(token);
    if (value === undefined) throw this.fault("a value");
    this.advance();
    return value;
  }

  /** Reads an object. `readValue` must put each key's value into `entries`. */
  entries(depth: number, entries: ReadonlyMap<string, unknown>, readValue: (key: string) => void): void {
    this.members("}", depth, () => {
      if (this.peek() !== '"') throw this.fault("a key in double quotes");
      const key = this.string();
      if (entries.has(key)) this.warnings.add(REPEATED_KEY, this.line());
      if (!this.take(":")) throw this.fault("a colon");
      readValue(key);
      checkRowCount(entries.size);
    });
  }

  /** Reads from an opening bracket to the closing one. The last member may have a comma after it. */
  private members(closing: "]" | "}", depth: number, readMember: () => void): void {
    if (depth > LIMITS.nesting) throw tooDeep(this.line());
    this.advance();
    while (!this.take(closing)) {
      readMember();
      if (!this.take(",") && this.token !== closing) throw this.fault(`a comma or “${closing}”`);
    }
  }

  private string(): string {
    const content = this.tokens.getTokenError() ? this.pastedString() : this.tokens.getTokenValue();
    const stored = storable(content);
    if (stored !== content) this.warnings.add(UNSTORABLE, this.line());
    this.advance();
    return stored;
  }

  /** JSON forbids a tab or a colour code inside a text, but people paste them. */
  private pastedString(): string {
    try {
      return JSON.parse(
        this.token.replace(
          /(\\.)|\p{Cc}/gsu,
          (found, escaped) => escaped ?? JSON.stringify(found).slice(1, -1),
        ),
      );
    } catch {
      throw new RowFault(
        /."$/s.test(this.token)
          ? "A text has a lone backslash. Write it as \\\\"
          : "A quote is not closed on its line",
      );
    }
  }
}
