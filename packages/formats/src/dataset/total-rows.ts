import { isBad, type Row, type Table } from "./table";
import { type Cell, isBlank, textOf } from "./value";
import type { Warnings } from "./warnings";

const SUMMARY =
  /^\s*(?:(?:grand |sub-?)?totals?|sum|summe|gesamt(?:summe)?|somme|suma|totale|totaal|合计|合計|(average|mean))(?: \w+)?:?\s*$/i;
const AMOUNT = /^[\s\p{Sc}]*([-−]?[\d.,\s]*\d)[\s\p{Sc}%]*$/u;

const SKIPPED = { code: "total-row", message: "The row adds up the rows above it, so it is not a case." };
const KEPT = {
  code: "total-like-row",
  message:
    "The last row looks like a spreadsheet's total, but does not add up the rows above, so it was read as a case. If it is not a case, remove it.",
};

/** A cell's number with a decimal point, and with a decimal comma. */
function amountsOf(cell: Cell): [number, number] | null {
  const digits = AMOUNT.exec(textOf(cell).slice(0, 40))?.[1]?.replace(/\s/g, "").replace("−", "-");
  if (digits === undefined) return null;
  return [Number(digits.replaceAll(",", "")), Number(digits.replaceAll(".", "").replace(",", "."))];
}

/** Running sums of each column, in both readings of its numbers. */
class Sums {
  rows = 0;
  private readonly columns: { count: number; sums: [number, number] }[] = [];

  add({ cells }: Row): void {
    this.rows += 1;
    for (const [index, cell] of cells.entries()) {
      const amounts = amountsOf(cell);
      if (!amounts) continue;
      const { count, sums } = this.columns[index] ?? { count: 0, sums: [0, 0] };
      this.columns[index] = { count: count + 1, sums: [sums[0] + amounts[0], sums[1] + amounts[1]] };
    }
  }

  gives(cell: Cell, index: number, isMean: boolean): boolean {
    const amounts = amountsOf(cell);
    const column = this.columns[index];
    if (!amounts || this.rows < 2) return false;
    // Under a column of texts, a spreadsheet counts the rows.
    if (!column) return amounts[0] === this.rows;
    const results = column.sums.map((sum) => (isMean ? sum / column.count : sum));
    return results.some((result, reading) => Math.abs(result - (amounts[reading] ?? Number.NaN)) <= 0.0051);
  }
}

const isFormula = (cell: Cell): boolean => /^=(?:SUM|SUBTOTAL|AVERAGE|COUNTA?)\w*\(/i.test(textOf(cell));

/** The index of a cell such as “Total”, in a row that otherwise has only numbers. Else -1. */
function summaryAt({ cells }: Row): number {
  const at = cells.findIndex((cell) => typeof cell === "string" && cell.length < 25 && SUMMARY.test(cell));
  const isFigure = (cell: Cell, index: number): boolean =>
    index === at || isBlank(cell) || isFormula(cell) || amountsOf(cell) !== null;
  return at >= 0 && cells.every(isFigure) ? at : -1;
}

/** Drops the rows in which a spreadsheet adds up those above: all of them, or those since the last such row. */
export function withoutTotals(table: Table, warnings: Warnings): Table {
  if (table.exported || !table.rows.some((row) => !isBad(row) && summaryAt(row) >= 0)) return table;
  const whole = new Sums();
  let section = new Sums();
  const rows = table.rows.filter((row) => {
    if (isBad(row)) return true;
    const at = summaryAt(row);
    const isMean = SUMMARY.exec(textOf(row.cells[at]))?.[1] !== undefined;
    const addsUp = (cell: Cell, index: number): boolean =>
      index > at && (isFormula(cell) || [whole, section].some((sums) => sums.gives(cell, index, isMean)));
    if (at >= 0 && row.cells.some(addsUp)) {
      warnings.add(SKIPPED, row.line);
      section = new Sums();
      return false;
    }
    if (at >= 0 && row === table.rows.at(-1)) warnings.add(KEPT, row.line);
    for (const sums of [whole, section]) sums.add(row);
    return true;
  });
  return { ...table, rows };
}
