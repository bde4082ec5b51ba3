import { InputError } from "@whetstone/core";
import type { ReadOptions } from "../../../dataset-types";
import { keyOf, labelOfList, roleOfKey } from "../../names";
import type { Table } from "../../table";
import { quote, quoteAll, Warnings } from "../../warnings";
import { gridTable, noHeaderAt } from "../grid";
import { findHeader, type GridRecord, knownNames, SAMPLE_RECORDS } from "../header";
import { readSheet } from "./sheet";
import { openWorkbook, type Sheet } from "./workbook";

/** A sheet's row ends at its last filled cell. Finding the header needs rows of equal width, as in a CSV. */
function padded({ line, cells }: GridRecord, width: number): GridRecord {
  return { line, cells: Array.from({ length: width }, (_, index) => cells[index] ?? "") };
}

const widthOf = (records: GridRecord[]): number =>
  records.reduce((width, { cells }) => Math.max(width, cells.length), 0);

/** How likely a sheet is to hold the cases, rather than a cover page or notes. An empty sheet scores 0. */
function likelihoodOf(sheet: Sheet): number {
  const sample = readSheet(sheet, new Warnings(), SAMPLE_RECORDS);
  const header = findHeader(sample, undefined)?.first;
  if (!header) return 0;
  const asks = header.cells.some((name) => roleOfKey(keyOf(name)) === "input" || labelOfList(name));
  const rows = sample.filter(({ line }) => line > header.line).length;
  if (sheet.hidden || rows === 0) return 1;
  // Sheets with an input column tie, so the first is chosen. Without one, a larger sheet scores higher.
  if (asks) return knownNames(header) > 1 ? 5 : 4;
  return 2 + (rows * Math.min(2, widthOf(sample))) / (2 * SAMPLE_RECORDS);
}

function chooseSheet(sheets: Sheet[], chosen: string | undefined, warnings: Warnings): Sheet {
  if (chosen !== undefined) {
    const sheet = sheets.find(({ name }) => name === chosen);
    if (sheet) return sheet;
    const names = quoteAll(sheets.map(({ name }) => name));
    throw new InputError(`The workbook has no sheet ${quote(chosen)}. Choose one of ${names}.`);
  }
  const filled = sheets
    .map((sheet) => ({ ...sheet, likelihood: sheets.length > 1 ? likelihoodOf(sheet) : 1 }))
    .filter(({ likelihood }) => likelihood > 0);
  const [best] = filled.toSorted((a, b) => b.likelihood - a.likelihood);
  if (!best) throw new InputError("The workbook is empty. Choose a file with one row for each case.");
  const others = filled.filter((sheet) => sheet !== best).map(({ name }) => name);
  if (others.length > 0) {
    const message = `Only the sheet ${quote(best.name)} was read, not ${quoteAll(others)}. To read another, choose it.`;
    warnings.add({ code: "unread-sheets", message });
  }
  return best;
}

export function readWorkbook(bytes: Uint8Array, warnings: Warnings, options: ReadOptions): Table {
  const sheets = openWorkbook(bytes);
  const sheet = chooseSheet(sheets, options.sheet, warnings);
  const records = readSheet(sheet, warnings);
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
  return { ...table, sheet: sheet.name, sheets: sheets.map(({ name }) => name) };
}
