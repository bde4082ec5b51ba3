// Adds rows to the text of a dataset. Each function only inserts, so all that the file had stays as it was written.

import Papa from "papaparse";
import { isMap, isScalar, isSeq, type Node, parseDocument, stringify, visit, type YAMLSeq } from "yaml";

import { guardCell, jsonText } from "../dataset/cell-guard";
import { cellOf } from "../dataset/write";
import type { DatasetPreview } from "../dataset-types";

/** A row's values, by the names that the file has for its columns. */
export type NewRow = Record<string, string | number | boolean | object>;

/** `text` has LF line ends. Null means that the file's layout has no place for the rows. */
type Append = (text: string, rows: readonly NewRow[], reading: DatasetPreview) => string | null;

const ended = (text: string): string => (text.endsWith("\n") ? text : `${text}\n`);

const jsonl: Append = (text, rows) => ended(text) + rows.map((row) => `${jsonText(row)}\n`).join("");

/** Gives the header the new columns' names, and each row below it an empty cell for each. */
function widened(text: string, separator: string, headerLine: number, names: readonly string[]): string {
  const above = text.split("\n", headerLine - 1).reduce((length, line) => length + line.length + 1, 0);
  // Papa Parse drops a BOM, which would move its positions by one.
  const start = above === 0 && text.startsWith("\uFEFF") ? 1 : above;
  const pieces = [text.slice(0, start)];
  let from = start;
  Papa.parse(text.slice(start), {
    delimiter: separator,
    newline: "\n",
    step({ meta: { cursor } }) {
      const record = text.slice(from, start + cursor);
      const added = names.map((name) => separator + (from === start ? name : "")).join("");
      pieces.push(record.trim() === "" ? record : `${record.slice(0, -1)}${added}\n`);
      from = start + cursor;
    },
  });
  return pieces.join("");
}

const csv: Append = (text, rows, { columns, detected: { separator, headerLine } }) => {
  const known = columns.map(({ name }) => name);
  const added = [...new Set(rows.flatMap(Object.keys))].filter((name) => !known.includes(name));
  if (added.length > 0 && !headerLine) return null;
  const delimiter = separator ?? ",";
  const cells = rows.map((row) =>
    [...known, ...added].map((name) =>
      guardCell(cellOf(Array.isArray(row[name]) ? "tags" : name, row[name])),
    ),
  );
  const before = added.length > 0 ? widened(ended(text), delimiter, headerLine ?? 1, added) : ended(text);
  return `${before}${Papa.unparse(cells, { delimiter, newline: "\n" })}\n`;
};

/** The last list whose items have the input's column. JSON is YAML too, so this finds it in both. */
function listOfCases(text: string, { columns }: DatasetPreview): YAMLSeq<Node> | null {
  const input = columns.find(({ role }) => role === "input")?.name;
  const hasInput = (item: unknown): boolean =>
    isMap(item) && item.items.some(({ key }) => isScalar(key) && key.value === input);
  let found: YAMLSeq<Node> | null = null;
  visit(parseDocument(text, { uniqueKeys: false }), (_, node) => {
    if (!isSeq<Node>(node) || !node.items.some(hasInput)) return undefined;
    found = node;
    return visit.SKIP;
  });
  return found;
}

const lineBefore = (text: string, at: number): string => text.slice(text.lastIndexOf("\n", at - 1) + 1, at);

const document: Append = (text, rows, reading) => {
  const list = listOfCases(text, reading);
  const [start, end] = list?.items.at(-1)?.range ?? [];
  if (!list?.range || start === undefined || end === undefined) return null;
  if (!list.flow) {
    const indent = lineBefore(text, list.range[0]).replace("\uFEFF", "");
    // Other tools read YAML 1.1, in which a bare yes or no is a boolean.
    const items = stringify(rows, { lineWidth: 0, version: "1.1", aliasDuplicateObjects: false });
    const lineEnd = ended(text).indexOf("\n", end - 1) + 1;
    return ended(text).slice(0, lineEnd) + items.replace(/^(?=.)/gm, indent) + text.slice(lineEnd);
  }
  const lead = lineBefore(text, start);
  const indent = /^[ \t]*/.exec(lead)?.[0] ?? "";
  const step = /\n([ \t]*)/.exec(text.slice(start, end))?.[1]?.slice(indent.length);
  const items = rows.map((row) => JSON.stringify(row, null, step).replaceAll("\n", `\n${indent}`));
  const gap = lead === indent ? `,\n${indent}` : ", ";
  return text.slice(0, end) + items.map((item) => gap + item).join("") + text.slice(end);
};

export const APPENDERS: Partial<Record<DatasetPreview["detected"]["format"], Append>> = {
  csv,
  jsonl,
  json: document,
  yaml: document,
};
