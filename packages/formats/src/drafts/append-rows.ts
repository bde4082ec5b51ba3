// Adds rows to the text of a dataset. Each function only inserts, so all that the file had stays as it was written.

import Papa from "papaparse";
import {
  isMap,
  isPair,
  isScalar,
  isSeq,
  type Node,
  parseDocument,
  stringify,
  visit,
  type YAMLSeq,
} from "yaml";

import { guardCell, jsonText } from "../dataset/cell-guard";
import { labelOfList, triggerLabelOf } from "../dataset/names";
import { cellOf } from "../dataset/write";
import type { DatasetPreview } from "../dataset-types";

/** A row's values, by the names that the file has for its columns. */
export type NewRow = Record<string, string | number | boolean | object>;

/** `text` has LF line ends. Null means that the file's layout has no place for the rows. */
type Append = (text: string, rows: readonly NewRow[], reading: DatasetPreview) => string | null;

const HELD_OUT = /^(?:test|validation|val|dev)$/i;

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
      pieces.push(record.trim() === "" ? record : record.replace(/\r?\n$/, (end) => added + end));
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
  // A spreadsheet may leave columns with no name and no values at the end of each row.
  const header = headerLine ? (text.split("\n", headerLine).at(-1) ?? "") : "";
  const width = Papa.parse<string[]>(header, { delimiter }).data[0]?.length ?? 0;
  const unnamed = Array<string>(Math.max(0, width - known.length)).fill("");
  const cells = rows.map((row) =>
    [...known, ...unnamed, ...added].map((name) =>
      guardCell(cellOf(Array.isArray(row[name]) ? "tags" : name, row[name])),
    ),
  );
  const before = added.length > 0 ? widened(ended(text), delimiter, headerLine ?? 1, added) : ended(text);
  return `${before}${Papa.unparse(cells, { delimiter, newline: "\n" })}\n`;
};

/** An outermost list, with the trigger label that the keys above it give to its items. */
type List = { node: YAMLSeq<Node>; label: string | undefined };

/** The lists that new cases could join, last first. JSON is YAML too, so this finds them in both. */
function listsIn(text: string): List[] {
  const lists: (List & { isHeldOut: boolean })[] = [];
  visit(parseDocument(text, { uniqueKeys: false }), (_, node, path) => {
    if (!isSeq<Node>(node)) return undefined;
    const keys = path.flatMap((each) => (isPair(each) ? String(each.key) : []));
    const label = keys.map(labelOfList).findLast(Boolean);
    lists.unshift({ node, label, isHeldOut: keys.some((key) => HELD_OUT.test(key)) });
    return visit.SKIP;
  });
  return lists.sort((a, b) => Number(a.isHeldOut) - Number(b.isHeldOut));
}

const lineBefore = (text: string, at: number): string => text.slice(text.lastIndexOf("\n", at - 1) + 1, at);

function withItems(text: string, list: YAMLSeq<Node> | undefined, rows: readonly unknown[]): string | null {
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
}

const document: Append = (text, rows, { columns }) => {
  const [input = "", labelName = ""] = ["input", "should_trigger"].map(
    (role) => columns.find((each) => each.role === role)?.name,
  );
  const lists = listsIn(text);
  if (!lists.some(({ label }) => label)) {
    const hasInput = (item: unknown): boolean => isMap(item) && item.has(input);
    return withItems(text, lists.find(({ node }) => node.items.some(hasInput))?.node, rows);
  }
  // In a list named for its label, a case with nothing more to say is a bare text, if the others are.
  return ["true", "false"].reduce<string | null>((before, label) => {
    const own = rows.filter((row) => String(triggerLabelOf(String(row[labelName]))) === label);
    if (before === null || own.length === 0) return before;
    const list = listsIn(before).find((each) => each.label === label)?.node;
    const items = own.map(({ [labelName]: _label, ...row }) =>
      Object.keys(row).length === 1 && list?.items.some(isScalar) ? row[input] : row,
    );
    return withItems(before, list, items);
  }, text);
};

export const APPENDERS: Partial<Record<DatasetPreview["detected"]["format"], Append>> = {
  csv,
  jsonl,
  json: document,
  yaml: document,
};
