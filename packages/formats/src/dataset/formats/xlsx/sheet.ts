import type { CellObject, Range } from "@e965/xlsx";
import { plain } from "../../../text/plain";
import { checkColumnCount, checkExpandedSize, checkRowCount, checkValueCount } from "../../limits";
import type { Warnings } from "../../warnings";
import type { GridRecord } from "../header";
import { sheetjs } from "./libraries.cjs";
import { shownNumber } from "./number-formats";
import { type Sheet, SPARE_ROWS } from "./workbook";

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

function shown(cell: CellObject, { from1904 }: Sheet): string {
  if (cell.t === "z") return "";
  // SheetJS drops the text of an error that it does not know.
  if (cell.t === "e") return sheetjs().utils.format_cell(cell) || "#VALUE!";
  if (cell.t === "b") return cell.v ? "TRUE" : "FALSE";
  return plain(
    typeof cell.v === "number" ? shownNumber(cell.v, String(cell.z ?? ""), from1904) : String(cell.v),
  );
}

function put({ cells }: GridRecord, column: number, text: string): void {
  checkColumnCount(column + 1);
  while (cells.length < column) cells.push("");
  cells[column] = text;
}

/** A file stores the text of merged cells only in the first, but the sheet shows it beside every row. */
function fillMerged(records: GridRecord[], ranges: Range[], warnings: Warnings): void {
  const byLine = new Map(ranges.length > 0 ? records.map((record) => [record.line, record]) : []);
  let steps = 0;
  for (const { s: start, e: end } of ranges) {
    const text = byLine.get(start.r + 1)?.cells[start.c];
    for (let line = start.r + 2; text && line <= Math.min(end.r + 1, records.at(-1)?.line ?? 0); line += 1) {
      const record = byLine.get(line);
      steps += 1 + Math.max(0, start.c - (record?.cells.length ?? start.c));
      checkValueCount(steps);
      if (!record) continue;
      put(record, start.c, text);
      warnings.add(NOTICES.merged, line);
    }
  }
}

/** The rows that are not blank, or the first `most` of them, with each cell as the sheet shows it. */
export function readSheet(sheet: Sheet, warnings: Warnings, most = Infinity): GridRecord[] {
  const { "!data": rows = [], "!rows": layouts, "!merges": merges = [] } = sheet.content;
  const records: GridRecord[] = [];
  let values = 0;
  let chars = 0;
  // The rows are a sparse list, and `Object.keys` skips its gaps.
  for (const index of Object.keys(rows).map(Number)) {
    const record: GridRecord = { line: index + 1, cells: [] };
    for (const [column, cell] of Object.entries<CellObject>(rows[index] ?? [])) {
      const text = shown(cell, sheet);
      if (cell.f && cell.t === "z") warnings.add(NOTICES.formula, record.line);
      chars += text.length;
      if (text.trim() !== "") put(record, Number(column), text);
    }
    if (record.cells.length === 0) continue;
    if (layouts?.[index]?.hidden) warnings.add(NOTICES.hidden, record.line);
    values += record.cells.length;
    checkExpandedSize(chars);
    checkValueCount(values);
    checkRowCount(records.push({ ...record, cells: record.cells.slice() }) - SPARE_ROWS);
    if (records.length >= most) break;
  }
  fillMerged(records, merges, warnings);
  return records;
}
