import { LIMITS, storable } from "@whetstone/core";
import { countLineEnds, lineEnd } from "../../text/lines";
import { UNSTORABLE } from "../../text/plain";
import { checkRowCount, checkValueCount, tooDeep } from "../limits";
import { RowFault } from "../table";
import { Numeral, type Value } from "../value";
import { quote, type Warnings } from "../warnings";

const NUMBER = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
// Python writes NaN for an empty cell.
const WORDS = Object.entries({ true: true, false: false, null: null, NaN: null });
export const REPEATED_KEY = {
  code: "repeated-key",
  message: "A key is given twice, so its last value was used.",
};

/**
 * Reads JSON values, allowing comments and trailing commas. `JSON.parse` would round long numbers, and
 * cannot say on which line a row starts or go on after a broken one. Faults are thrown as `RowFault`.
 */
export class JsonScanner {
  at = 0;
  private known = { offset: 0, line: 1 };
  private values = 0;

  constructor(
    readonly text: string,
    private readonly warnings: Warnings,
  ) {}

  line(offset = this.at): number {
    const { offset: from, line } = this.known;
    const moved = countLineEnds(this.text, from, offset) - countLineEnds(this.text, offset, from);
    this.known = { offset, line: line + moved };
    return line + moved;
  }

  /** Moves to the next character that means something, and returns it. Empty at the end. */
  peek(): string {
    for (;;) {
      const next = this.text.charAt(this.at);
      if (next === " " || next === "\n" || next === "\t" || next === "\uFEFF") this.at += 1;
      else if (next !== "/") return next;
      else if (this.text[this.at + 1] === "/") this.at = lineEnd(this.text, this.at);
      else if (!this.skipBlockComment()) return next;
    }
  }

  take(character: string): boolean {
    const found = this.peek() === character;
    if (found) this.at += 1;
    return found;
  }

  fault(wanted: string): RowFault {
    const found = this.text.slice(this.at, this.at + 20).split("\n")[0] ?? "";
    return new RowFault(
      `Expected ${wanted}, but ${found ? `found ${quote(storable(found))}` : "the file ends"}`,
    );
  }

  /** Passes the comma after an item, and says whether the closing bracket came instead or next. */
  private closes(bracket: "]" | "}"): boolean {
    const comma = this.take(",");
    if (this.take(bracket)) return true;
    if (!comma) throw this.fault(`a comma or “${bracket}”`);
    return false;
  }

  value(depth: number): Value {
    checkValueCount(++this.values);
    const next = this.peek();
    if (next === '"') return this.string();
    if (next === "[") return this.list(depth + 1);
    if (next === "{") return this.object(depth + 1);
    NUMBER.lastIndex = this.at;
    const number = NUMBER.exec(this.text)?.[0];
    const word = number
      ? ([number, new Numeral(number)] as const)
      : WORDS.find(([name]) => this.text.startsWith(name, this.at));
    if (!word) throw this.fault("a value");
    this.at += word[0].length;
    return word[1];
  }

  /** Reads an object. `readValue` must put each key's value into `entries`. */
  entries(depth: number, entries: ReadonlyMap<string, unknown>, readValue: (key: string) => void): void {
    this.open(depth);
    if (this.take("}")) return;
    do {
      if (this.peek() !== '"') throw this.fault("a key in double quotes");
      const key = this.string();
      if (entries.has(key)) this.warnings.add(REPEATED_KEY, this.line());
      if (!this.take(":")) throw this.fault("a colon");
      readValue(key);
      checkRowCount(entries.size);
    } while (!this.closes("}"));
  }

  private object(depth: number): Map<string, Value> {
    const entries = new Map<string, Value>();
    this.entries(depth, entries, (key) => entries.set(key, this.value(depth)));
    return entries;
  }

  private list(depth: number): Value[] {
    this.open(depth);
    const items: Value[] = [];
    if (this.take("]")) return items;
    do checkRowCount(items.push(this.value(depth)));
    while (!this.closes("]"));
    return items;
  }

  private open(depth: number): void {
    if (depth > LIMITS.nesting) throw tooDeep(this.line());
    this.at += 1;
  }

  private skipBlockComment(): boolean {
    if (this.text[this.at + 1] !== "*") return false;
    // Bounded, or a file of comments that never close would be searched once for each.
    const length = this.text.slice(this.at + 2, this.at + 10_000).indexOf("*/");
    if (length >= 0) this.at += length + 4;
    return length >= 0;
  }

  private string(): string {
    const { text, at: start } = this;
    let escaped = false;
    let end = start + 1;
    for (let code = text.charCodeAt(end); code !== 34; code = text.charCodeAt(++end)) {
      if (code === 10 || end >= text.length) throw new RowFault("A quote is not closed on its line");
      if (code !== 92) continue;
      escaped = true;
      if (text[end + 1] !== "\n") end += 1;
    }
    const content = escaped ? this.unescape(text.slice(start, end + 1)) : text.slice(start + 1, end);
    this.at = end + 1;
    return content;
  }

  private unescape(written: string): string {
    let content: string;
    try {
      content = JSON.parse(written.replaceAll("\t", "\\t"));
    } catch {
      throw new RowFault("A text has a control character or a lone backslash (write one as \\\\)");
    }
    const stored = storable(content);
    if (stored !== content) this.warnings.add(UNSTORABLE, this.line());
    return stored;
  }
}
