import { InputError } from "@whetstone/core";
import type { BadRow } from "../../dataset-types";
import { checkColumnCount, checkRowCount } from "../limits";
import { isBad, type Table, type TextFormat } from "../table";
import type { Warnings } from "../warnings";
import { type Dialect, detectDialect, NO_SEPARATOR } from "./csv-dialect";
import { type CsvRecord, csvRecords, usedWidth } from "./csv-records";
import { refusalOf } from "./unread";

const NOTICES = {
  title: { code: "title-rows", message: "Text above the header was skipped." },
  noHeader: {
    code: "no-header",
    message: "The first row looks like a case, not a header, so the columns are numbered.",
  },
  header: { code: "repeated-header", message: "A repeat of the header was skipped." },
  short: {
    code: "short-rows",
    message: "There are fewer cells than columns, so the last were read as empty.",
  },
  swallowed: {
    code: "rows-inside-cell",
    message: "A quoted cell holds lines that look like rows. If they are, close its quote on its own line.",
  },
};

const SEPARATOR_LINE = /^"?sep=([^\n"])"?[,;\t ]*(?=\n)/i;

function columnNames({ first, hasHeader }: Dialect): string[] {
  const names = new Set<string>();
  for (const [index, cell] of first.cells.entries()) {
    const base = (hasHeader && cell.trim()) || `Column ${index + 1}`;
    let name = base;
    for (let copy = 2; names.has(name); copy += 1) name = `${base} (${copy})`;
    names.add(name);
  }
  return [...names];
}

/** Two stray quotes on different lines make one valid cell of all the rows between them. */
function holdsRows(cell: string, separator: string, width: number): boolean {
  if (width < 2 || !cell.includes("\n")) return false;
  const inner = cell.split("\n").slice(1, -1);
  return inner.length > 0 && inner.every((line) => line.split(separator).length === width);
}

function checkWidth(
  record: CsvRecord,
  { first, separator }: Dialect,
  warnings: Warnings,
): CsvRecord | BadRow {
  const { line, cells } = record;
  const width = first.cells.length;
  const used = usedWidth(record);
  if (used > width) {
    const advice = "Put quotes around any cell that holds the separator.";
    return { line, cause: `The row has ${used} cells, but there are ${width} columns. ${advice}` };
  }
  if (first.cells.slice(cells.length).some((name) => name.trim() !== "")) warnings.add(NOTICES.short, line);
  if (cells.some((cell) => holdsRows(cell, separator, width))) warnings.add(NOTICES.swallowed, line);
  return { line, cells: cells.length === width ? cells : first.cells.map((_, index) => cells[index] ?? "") };
}

function read(whole: string, warnings: Warnings): Table {
  const text = whole.replace(SEPARATOR_LINE, "");
  const dialect = detectDialect(text, SEPARATOR_LINE.exec(whole)?.[1]);
  if (!dialect)
    throw new InputError("The file has no row that can be read. Check its quotes, and add a header.");
  const { first, hasHeader, separator } = dialect;
  checkColumnCount(first.cells.length);
  if (!hasHeader) warnings.add(NOTICES.noHeader);

  // Spaces around the header's names show that those around cells are layout too.
  const padded = hasHeader && first.cells.some((name) => name !== name.trim());
  const isHeader = ({ cells }: CsvRecord): boolean =>
    hasHeader && first.cells.every((name, index) => name.trim() === (cells[index] ?? "").trim());

  const rows: Table["rows"] = [];
  for (const record of csvRecords(text, separator, padded)) {
    if (hasHeader && record.line < first.line) warnings.add(NOTICES.title, record.line);
    else if (isBad(record)) rows.push(record);
    else if (!isHeader(record)) rows.push(checkWidth(record, dialect, warnings));
    else if (record.line > first.line) warnings.add(NOTICES.header, record.line);
    checkRowCount(rows.length);
  }
  return {
    separator: separator === NO_SEPARATOR ? null : separator,
    headerLine: hasHeader ? first.line : null,
    columns: columnNames(dialect),
    rows,
    textOnly: true,
    skillCreator: false,
  };
}

export const csv: TextFormat = { name: "csv", matches: (text) => refusalOf(text) === undefined, read };
