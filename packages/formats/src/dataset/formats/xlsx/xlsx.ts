// Workbooks are read here, on saxen and numfmt, because the libraries that read them whole give wrong cases or are too slow.
// read-excel-file drops number formats, so 0071 becomes 71. SheetJS garbles some emoji, and takes twice as long.

import { InputError } from "@whetstone/core";

import type { ReadOptions } from "../../../dataset-types";
import { keyOf, labelOfList, roleOfKey } from "../../names";
import type { Table } from "../../table";
import { quote, quoteAll, Warnings } from "../../warnings";
import { gridTable, noHeaderAt } from "../grid";
import { findHeader, type GridRecord, knownNames, SAMPLE_RECORDS } from "../header";
import { readSheet } from "./sheet";
import { openWorkbook, type Sheet, type Workbook } from "./workbook";

/** A sheet ends each row at its last filled cell, where a CSV has as many cells as the widest. */
function padded({ line, cells }: GridRecord, width: number): GridRecord {
  return { line, cells: Array.from({ length: width }, (_, index) => cells[index] ?? "") };
}

const widthOf = (records: GridRecord[]): number =>
  records.reduce((width, { cells }) => Math.max(width, cells.length), 0);

/** How much a sheet looks like cases rather than a cover or notes. 0 is an empty one. */
function promiseOf(sheet: Sheet, book: Workbook): number {
  const sample = readSheet(sheet, book, new Warnings(), SAMPLE_RECORDS);
  const header = findHeader(sample, undefined)?.first;
  if (!header) return 0;
  const asks = header.cells.some((name) => roleOfKey(keyOf(name)) === "input" || labelOfList(name));
  const rows = sample.filter(({ line }) => line > header.line).length;
  if (sheet.hidden || rows === 0) return 1;
  // Among sheets of cases the first wins. With no known name to go by, the largest does.
  if (asks) return knownNames(header) > 1 ? 5 : 4;
  return 2 + (rows * Math.min(2, widthOf(sample))) / (2 * SAMPLE_RECORDS);
}

function chooseSheet(book: Workbook, chosen: string | undefined, warnings: Warnings): Sheet {
  const { sheets } = book;
  if (chosen !== undefined) {
    const sheet = sheets.find(({ name }) => name === chosen);
    if (sheet) return sheet;
    const names = quoteAll(sheets.map(({ name }) => name));
    throw new InputError(`The workbook has no sheet ${quote(chosen)}. Choose one of ${names}.`);
  }
  const filled = sheets
    .map((sheet) => ({ ...sheet, promise: sheets.length > 1 ? promiseOf(sheet, book) : 1 }))
    .filter(({ promise }) => promise > 0);
  const [best] = filled.toSorted((a, b) => b.promise - a.promise);
  if (!best) throw new InputError("The workbook is empty. Choose a file with one row for each case.");
  const others = filled.filter((sheet) => sheet !== best).map(({ name }) => name);
  if (others.length > 0) {
    const message = `Only the sheet ${quote(best.name)} was read, not ${quoteAll(others)}. To read another, choose it.`;
    warnings.add({ code: "unread-sheets", message });
  }
  return best;
}

export function readWorkbook(bytes: Uint8Array, warnings: Warnings, options: ReadOptions): Table {
  const book = openWorkbook(bytes);
  const sheet = chooseSheet(book, options.sheet, warnings);
  const records = readSheet(sheet, book, warnings);
  const { headerLine } = options;
  const sample = records.filter(({ line }) => line >= (headerLine ?? 0)).slice(0, SAMPLE_RECORDS);
  const width = widthOf(records);
  const header = findHeader(
    sample.map((record) => padded(record, width)),
    headerLine,
  );
  if (!header) {
    if (headerLine) throw noHeaderAt(headerLine);
    throw new InputError(`The sheet ${quote(sheet.name)} is empty. Choose one with a row for each case.`);
  }
  const table = gridTable({ ...header, records, chosen: headerLine !== undefined }, warnings);
  return { ...table, sheet: sheet.name, sheets: book.sheets.map(({ name }) => name) };
}
