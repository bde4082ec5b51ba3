import { firstLines, lineEnd } from "../../text/lines";
import { checkRowCount } from "../limits";
import type { References, Table, TextFormat } from "../table";
import type { Warnings } from "../warnings";
import { tableOfItems } from "./document";
import { nextRowStart, skipBrokenRow } from "./json-rows";
import { JsonScanner } from "./json-scanner";
import type { Item } from "./objects";

function matches(text: string): boolean {
  const lines = firstLines(text, 10).map((line) => line.trim());
  const [first = "", second] = lines;
  if (second === undefined || first.startsWith("[")) return false;
  // Objects printed one after another, each over several lines, as jq prints them.
  if (first === "{") return /\n\}\n+\{/.test(text);
  const objects = lines.filter((line) => /^\{\s*["']/.test(line)).length;
  if (/^\{.*\}$/s.test(first) && objects > 1) return true;
  // One JSON document may also have a row on each line, inside a list that an earlier line opens.
  const opensList = lines.some((line) => line.endsWith("[")) || (first.includes("[") && first.endsWith(","));
  return !opensList && objects * 2 >= lines.length && (objects > 1 || first.endsWith("}"));
}

function read(text: string, warnings: Warnings, _options: unknown, references: References): Table {
  const scanner = new JsonScanner(text, warnings);
  const items: Item[] = [];
  let end = 0;
  while (scanner.peek() !== "") {
    const start = scanner.at;
    if (end <= start) end = lineEnd(text, start);
    try {
      const item = { line: scanner.line(), value: scanner.value(0) };
      scanner.take(",");
      if (!["", "{"].includes(scanner.peek()) && scanner.at < end) throw scanner.fault("the end of the line");
      items.push(item);
    } catch (fault) {
      const resume = text.slice(start, end).trim() === "{" ? nextRowStart(text, start) : end;
      items.push(skipBrokenRow(scanner, fault, start, resume));
    }
    checkRowCount(items.length);
  }
  return tableOfItems(items, warnings, references);
}

export const jsonl: TextFormat = { matches, read };
