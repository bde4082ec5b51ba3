import type { ColumnRole } from "../../dataset-types";
import { type Guess, mostly } from "../guess";
import { bareName, isPromptfooCheck } from "../names";
import type { Row, Table } from "../table";
import { type Cell, isNested, LonePair, textOf } from "../value";

/** A set-up such as “A man walks in” is part of a story. Hardly any program's name starts with a capital letter. */
export const readsAsProse = (text: string): boolean => /^\s*(?!R |Rscript )\p{Lu}\p{Ll}*[\s,'’]/u.test(text);

const isCount = (cell: Cell): boolean => /^\s*[\d.,]+\s*$/.test(textOf(cell));
const isObject = (cell: Cell): boolean => /^\s*\[?\s*\{/.test(textOf(cell));
const isCommand = (cell: Cell): boolean =>
  Array.isArray(cell)
    ? cell.every((item) => !isNested(item) || item instanceof LonePair)
    : !/^\s*\[?\s*\{\s*"/.test(textOf(cell)) && !readsAsProse(textOf(cell));

/** The columns that say what a case gives to an agent. Other datasets use some of these names, for other values. */
const WORK_COLUMNS = new Map<string, [ColumnRole, fits: (cell: Cell) => boolean]>([
  ["files", ["files", (cell) => !isCount(cell)]],
  ["inputfiles", ["files", (cell) => !isCount(cell)]],
  ["setup", ["setup", isCommand]],
  ["replies", ["replies", (cell) => Array.isArray(cell) || !isCount(cell)]],
  ["allowedtools", ["allowed_tools", () => true]],
  ["mocks", ["mocks", isObject]],
  ["env", ["env", isObject]],
  ["maxturns", ["max_turns", () => true]],
  ["maxseconds", ["max_seconds", () => true]],
]);

export function findWork(columns: Guess[], rows: Row[], table: Table): void {
  // In promptfoo's CSV, every column is a variable of the prompt.
  if (columns.some(({ key }) => key !== "assert" && isPromptfooCheck(key))) return;
  for (const column of columns) {
    const { name, key, role, mapped, index } = column;
    const [workRole, fits] = WORK_COLUMNS.get(key) ?? [];
    if (!workRole || !fits || role !== "ignore" || mapped) continue;
    if (name !== bareName(name) || table.roles?.has(name)) continue;
    const isEmptyList = workRole === "allowed_tools" && rows.some((row) => Array.isArray(row.cells[index]));
    if (isEmptyList || mostly(rows, column, fits)) column.role = workRole;
  }
}
