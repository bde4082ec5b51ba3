import { checkColumnCount, checkExpandedSize, checkRowCount, checkValueCount } from "../../limits";
import type { Warnings } from "../../warnings";
import type { GridRecord } from "../header";
import { general } from "./number-formats";
import { cellText, type Sheet, type Workbook } from "./workbook";
import { type Attributes, damaged, walkXml } from "./xml";

/** Room for a title and a header beside the most cases. `gridTable` counts them exactly. */
const SPARE_ROWS = 100;

const NOTICES = {
  formula: {
    code: "unsaved-formula",
    message:
      "A formula has no saved result, so its cell was read as empty. Open the workbook and save it again.",
  },
  hidden: { code: "hidden-rows", message: "A row that is hidden or filtered out in the sheet was read too." },
  merged: {
    code: "merged-cells",
    message: "A cell that is merged down several rows was read in each of them.",
  },
};

/** From 0: `A1` is 0, and `AA7` is 26. */
function columnOf(address: string): number {
  let column = 0;
  for (let at = 0; address.charCodeAt(at) >= 65; at += 1)
    column = column * 26 + (address.charCodeAt(at) & 31);
  return column - 1;
}

function shown({ t: type, s: style }: Attributes, stored: string, book: Workbook): string {
  if (stored === "") return "";
  if (type === "b") return stored === "1" ? "TRUE" : "FALSE";
  if (type === "d") return cellText(stored).replace(/T00:00:00(?:\.0+)?Z?$/, "");
  if (type === "s") {
    const text = book.strings[Number(stored)];
    if (text === undefined) throw damaged();
    return text;
  }
  const number = Number(stored);
  if ((type ?? "n") !== "n" || !Number.isFinite(number)) return cellText(stored);
  return (book.formats[Number(style ?? 0)] ?? general)(number);
}

function put({ cells }: GridRecord, column: number, text: string): void {
  checkColumnCount(column + 1);
  while (cells.length < column) cells.push("");
  cells[column] = text;
}

/** A sheet keeps the text of merged cells in the first alone, and shows it beside every row. */
function fillMerged(records: GridRecord[], ranges: string[], warnings: Warnings): void {
  const byLine = new Map(ranges.length > 0 ? records.map((record) => [record.line, record]) : []);
  let steps = 0;
  for (const range of ranges) {
    const [top = 0, bottom = 0] = (range.match(/\d+/g) ?? []).map(Number);
    const column = columnOf(range);
    const text = byLine.get(top)?.cells[column];
    for (let line = top + 1; text && line <= Math.min(bottom, records.at(-1)?.line ?? 0); line += 1) {
      const record = byLine.get(line);
      steps += 1 + Math.max(0, column - (record?.cells.length ?? column));
      checkValueCount(steps);
      if (!record) continue;
      put(record, column, text);
      warnings.add(NOTICES.merged, line);
    }
  }
}

/** The rows that are not blank, or the first `most` of them, with each cell as the sheet shows it. */
export function readSheet(sheet: Sheet, book: Workbook, warnings: Warnings, most = Infinity): GridRecord[] {
  const records: GridRecord[] = [];
  const merged: string[] = [];
  let row: GridRecord & { hidden?: boolean } = { line: 0, cells: [] };
  let cell = { attributes: {} as Attributes, column: -1, stored: "", formula: false, saved: false };
  let inValue = false;
  let inReading = false;
  let values = 0;
  let chars = 0;

  function endCell(): void {
    const text = shown(cell.attributes, cell.stored, book);
    if (cell.formula && text === "" && !(cell.saved && cell.attributes.t === "str"))
      warnings.add(NOTICES.formula, row.line);
    chars += text.length;
    checkExpandedSize(chars);
    if (text.trim() !== "") put(row, cell.column, text);
  }

  function endRow(): void {
    if (row.cells.length === 0) return;
    if (row.hidden) warnings.add(NOTICES.hidden, row.line);
    checkRowCount(records.push({ line: row.line, cells: row.cells.slice() }) - SPARE_ROWS);
    values += row.cells.length;
    checkValueCount(values);
  }

  walkXml(sheet.xml, {
    open(name, read) {
      inValue = (name === "v" || name === "t") && !inReading;
      if (inValue) cell.saved = true;
      else if (name === "c") {
        const attributes = read();
        const column = attributes.r ? columnOf(attributes.r) : cell.column + 1;
        if (column < 0) throw damaged();
        cell = { attributes, column, stored: "", formula: false, saved: false };
      } else if (name === "row") {
        const { r, hidden } = read();
        const line = r === undefined ? row.line + 1 : Number(r);
        if (!Number.isSafeInteger(line) || line <= row.line) throw damaged();
        row = { line, cells: [], hidden: hidden === "1" || hidden === "true" };
        cell.column = -1;
      } else if (name === "f") cell.formula = true;
      else if (name === "rPh") inReading = true;
      else if (name === "mergeCell") merged.push(read().ref ?? "");
    },
    text(text) {
      if (inValue) cell.stored += text;
    },
    close(name) {
      inValue = false;
      if (name === "c") endCell();
      else if (name === "row") endRow();
      else if (name === "rPh") inReading = false;
      return records.length >= most;
    },
  });
  fillMerged(records, merged, warnings);
  return records;
}
