import type { BadRow } from "../../dataset-types";
import { checkRowCount } from "../limits";
import { labelOfList } from "../names";
import { type References, RowFault, type Table, type TextFormat } from "../table";
import { isBlank } from "../value";
import type { Warnings } from "../warnings";
import { tableOfDocuments } from "./document";
import { nextRowStart, skipBrokenRow } from "./json-rows";
import { JsonScanner } from "./json-scanner";
import { List, LoneText, type Outline } from "./lists";
import type { Item } from "./objects";

/** Adds each row to `items` at once, so that the rows read so far are kept if a fault ends the reading. */
function readItems(scanner: JsonScanner, depth: number, items: Item[]): void {
  scanner.take("[");
  while (!scanner.take("]")) {
    const start = scanner.at;
    try {
      const item = { line: scanner.line(), value: scanner.value(depth) };
      if (!scanner.take(",") && !["]", ""].includes(scanner.peek())) throw scanner.fault("a comma or “]”");
      items.push(item);
    } catch (fault) {
      const resume = nextRowStart(scanner.text, start);
      if (resume === scanner.text.length) throw fault;
      items.push(skipBrokenRow(scanner, fault, start, resume));
    }
    checkRowCount(items.length);
  }
}

function readLoneText(scanner: JsonScanner, depth: number): LoneText {
  const list = new LoneText();
  const item = { line: scanner.line(), value: scanner.value(depth) };
  if (!isBlank(item.value)) list.items.push(item);
  return list;
}

/** Reads objects down to the outermost lists. `place` gets each part before it is filled, so a fault loses no rows. */
function readOutline(scanner: JsonScanner, depth: number, place: (outline: Outline) => void): void {
  if (scanner.peek() === "[") {
    const list = new List();
    place(list);
    readItems(scanner, depth + 1, list.items);
  } else if (scanner.peek() === "{") {
    const entries = new Map<string, Outline>();
    place(entries);
    scanner.entries(depth + 1, entries, (key) => {
      if (scanner.peek() === '"' && labelOfList(key)) entries.set(key, readLoneText(scanner, depth + 1));
      else readOutline(scanner, depth + 1, (value) => entries.set(key, value));
    });
  } else {
    place(scanner.value(depth));
  }
}

function readDocument(scanner: JsonScanner): { root: Outline; cut: BadRow | null } {
  let root: Outline = null;
  try {
    readOutline(scanner, 0, (outline) => {
      root = outline;
    });
    if (scanner.peek() !== "") throw scanner.fault("the end of the file");
    return { root, cut: null };
  } catch (fault) {
    if (!(fault instanceof RowFault)) throw fault;
    const cause = `Broken JSON. ${fault.cause}. Any rows from here on could not be read.`;
    return { root, cut: { line: scanner.line(), cause } };
  }
}

function read(text: string, warnings: Warnings, _options: unknown, references: References): Table {
  const scanner = new JsonScanner(text, warnings);
  const line = scanner.line();
  const { root, cut } = readDocument(scanner);
  return tableOfDocuments([{ line, root, faults: cut ? [cut] : [] }], warnings, references);
}

// A CSV's title may start with a bracket too, as in "[Draft] Cases".
const OPENING = /^\s*(?:\{|\[\s*(?:[[\]{"'/]|$|(?:-?[\d.]+|null|true|false)\s*[,\]]))/;

function matches(text: string): boolean {
  const head = text.slice(0, 20_000).replace(/^\s*(?:\/\/.*\s*|\/\*(?:[^*]|\*(?!\/))*\*\/\s*)+/, "");
  return OPENING.test(head);
}

export const json: TextFormat = { matches, read };
