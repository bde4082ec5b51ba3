import { InputError } from "@whetstone/core";

import type { BadRow, ReadOptions } from "../../dataset-types";
import type { Table, TextFormat } from "../table";
import type { Warnings } from "../warnings";
import { type Dialect, detectDialect, SEPARATORS } from "./csv-dialect";
import { csvRecords } from "./csv-records";
import { gridTable, noHeaderAt } from "./grid";
import { type GridRecord, usedWidth } from "./header";

const NOTICES = {
  short: {
    code: "short-rows",
    message: "There are fewer cells than columns, so the last were read as empty.",
  },
  long: {
    code: "long-rows",
    message:
      "There are more cells than in other rows, and the last are empty. If a text was split at a separator, put quotes around it.",
  },
  swallowed: {
    code: "rows-inside-cell",
    message: "A quoted cell holds lines that look like rows. If they are, close its quote on its own line.",
  },
};

const SEPARATOR_LINE = /^"?sep=([^\n"])"?[,;\t ]*(?=\n)/i;

/** Two stray quotes on different lines make one valid cell of all the rows between them. */
function holdsRows(cell: string, separator: string, width: number): boolean {
  if (width < 2 || !cell.includes("\n")) return false;
  const inner = cell.split("\n").slice(1, -1);
  return inner.length > 0 && inner.every((line) => line.split(separator).length === width);
}

function checkWidth(
  record: GridRecord,
  { first, separator, rowWidth }: Dialect,
  warnings: Warnings,
): GridRecord | BadRow {
  const { line, cells } = record;
  const width = first.cells.length;
  const used = usedWidth(record);
  const isLong = cells.length > rowWidth;
  // A cell that starts with a space suggests a sentence that was split at a comma, even if the extra cells are empty.
  const isCut = isLong && cells.slice(1).some((cell) => /^ \S/.test(cell));
  if (used > width || isCut) {
    const advice = "Put quotes around any cell that holds the separator.";
    return {
      line,
      cause: `The row has ${used > width ? used : cells.length} cells, but there are ${width} columns. ${advice}`,
    };
  }
  if (isLong) warnings.add(NOTICES.long, line);
  if (cells.length < width && cells.length < usedWidth(first)) warnings.add(NOTICES.short, line);
  if (cells.some((cell) => holdsRows(cell, separator, width))) warnings.add(NOTICES.swallowed, line);
  // Copying frees the spare capacity of the array, which is most of a small row's memory.
  return { line, cells: cells.slice(0, width) };
}

function read(whole: string, warnings: Warnings, options: ReadOptions): Table {
  const text = whole.replace(SEPARATOR_LINE, "");
  const dialect = detectDialect(text, SEPARATOR_LINE.exec(whole)?.[1], options);
  if (!dialect) {
    if (options.headerLine) throw noHeaderAt(options.headerLine);
    throw new InputError("The file has no row that can be read. Check its quotes, and add a header.");
  }
  const { first, hasHeader, separator } = dialect;
  // If the header's names are padded with spaces, the cells are taken to be padded too.
  const padded = hasHeader && first.cells.some((name) => name !== name.trim());
  const grid = {
    ...dialect,
    records: csvRecords(text, separator, padded),
    chosen: options.headerLine !== undefined,
    check: (record: GridRecord) => checkWidth(record, dialect, warnings),
  };
  return { ...gridTable(grid, warnings), separator: separator === SEPARATORS.none ? null : separator };
}

export const csv: TextFormat = { matches: () => true, read };
