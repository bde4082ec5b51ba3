import { excerpt, InputError, storable } from "@whetstone/core";

import type { BadRow } from "../../dataset-types";
import { unguardCell } from "../cell-guard";
import { checkColumnCount, checkRowCount, checkValueCount } from "../limits";
import { keyOf, roleOfKey } from "../names";
import { isBad, type Table } from "../table";
import type { Warnings } from "../warnings";
import type { GridRecord, Header } from "./header";

const SHOWN_TITLES = 5;

const NOTICES = {
  title: {
    code: "title-rows",
    message: "Text above the header was skipped. If the header is among it, choose that line.",
  },
  noHeader: {
    code: "no-header",
    message: "The first row looks like a case, not a header, so the columns are numbered.",
  },
  rule: { code: "header-rule", message: "The line of dashes under the header was skipped." },
  header: { code: "repeated-header", message: "A repeat of the header was skipped." },
};

/** Markdown's `|---|:-:|`. */
const isRule = ({ cells }: GridRecord): boolean => /^[\s:]*-[\s:]*-[\s:-]*$/.test(cells.join(""));

export function noHeaderAt(line: number): InputError {
  return new InputError(
    `Line ${line} is empty or is not the start of a row, so it cannot be the header. Choose another.`,
  );
}

function columnNames({ first, hasHeader }: Header): string[] {
  const names = new Set<string>();
  for (const [index, cell] of first.cells.entries()) {
    const base = (hasHeader && cell.trim()) || `Column ${index + 1}`;
    let name = base;
    for (let copy = 2; names.has(name); copy += 1) name = `${base} (${copy})`;
    names.add(name);
  }
  return [...names];
}

type Grid = Header & {
  records: Iterable<GridRecord | BadRow>;
  /** True when the user chose the header line, or said that there is none. */
  chosen: boolean;
  check?(record: GridRecord): GridRecord | BadRow;
};

/** The table of a CSV or a sheet: its rows below the header. */
export function gridTable(grid: Grid, warnings: Warnings): Table {
  const { first, hasHeader, records, chosen, check } = grid;
  checkColumnCount(first.cells.length);
  if (!hasHeader && !chosen) warnings.add(NOTICES.noHeader);
  const columns = columnNames(grid);
  // Only Whetstone's exports have this column. In any other file, a leading apostrophe is part of the text.
  const exported = columns.some((name) => roleOfKey(keyOf(name)) === "written_by");
  const isHeader = ({ cells }: GridRecord): boolean =>
    hasHeader && first.cells.every((name, index) => name.trim() === (cells[index] ?? "").trim());

  const rows: Table["rows"] = [];
  const titles: Table["titles"] = [];
  let values = 0;
  for (const record of records) {
    const { line } = record;
    if (hasHeader && line < first.line) {
      warnings.add(NOTICES.title, line);
      const text = isBad(record) ? "" : record.cells.join(" ").trim();
      if (titles.length < SHOWN_TITLES) titles.push({ line, text: excerpt(text, 200) });
    } else if (isBad(record)) rows.push(record);
    else if (hasHeader && line === first.line + 1 && isRule(record)) warnings.add(NOTICES.rule, line);
    else if (!isHeader(record)) {
      if (exported) record.cells = record.cells.map((cell) => storable(unguardCell(cell)));
      rows.push(check?.(record) ?? record);
      values += record.cells.length;
    } else if (line > first.line) warnings.add(NOTICES.header, line);
    checkRowCount(rows.length);
    checkValueCount(values);
  }
  return { headerLine: hasHeader ? first.line : null, titles, columns, rows, textOnly: true, exported };
}
