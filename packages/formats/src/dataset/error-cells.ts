import type { Column } from "./guess";
import { isPromptfooCheck } from "./names";
import { isBad, type Row, type Table } from "./table";
import type { Cell } from "./value";
import { quote } from "./warnings";

/** What a spreadsheet shows when a formula fails. A CSV has them in the language of the program that saved it. */
const ERRORS = new Set(
  [
    "#DIV/0! #N/A #NAME? #NULL! #NUM! #REF! #VALUE! #SPILL! #CALC! #FIELD! #ERROR!",
    "#BLOCKED! #BUSY! #CONNECT! #UNKNOWN! #PYTHON! #GETTING_DATA",
    "#NV #BEZUG! #WERT! #ZAHL! #ÜBERLAUF!",
    "#NOM? #NOMBRE! #NUL! #VALEUR!",
    "#N/D #¡DIV/0! #¡NUM! #¡REF! #¡VALOR! #¿NOMBRE?",
    "#NOME? #NÚM! #RIF! #VALOR! #VALORE!",
    "#N/B #DEEL/0! #GETAL! #NAAM? #VERW! #WAARDE!",
    "#Н/Д #ДЕЛ/0! #ЗНАЧ! #ИМЯ? #ССЫЛКА! #ЧИСЛО!",
  ].flatMap((line) => line.split(" ")),
);

/** A quick test before the lookup in `ERRORS`. `Err:502` is how LibreOffice writes an error. */
const MAY_BE_ERROR = /^('*)\s*(#\S{2,12}|Err:5\d\d)\s*$/;

/** How many apostrophes stand before a spreadsheet's error. Null when the cell is anything else. */
function apostrophesIn(cell: Cell): number | null {
  const [, marks = "", text] = (typeof cell === "string" && MAY_BE_ERROR.exec(cell)) || [];
  return text !== undefined && (text.startsWith("Err") || ERRORS.has(text)) ? marks.length : null;
}

const isError = (cell: Cell): boolean => apostrophesIn(cell) === 0;

/** Puts an apostrophe before a text such as `#N/A` in an export, so that it is not read back as an error. */
export function markedAsMeant(text: string): string {
  return apostrophesIn(text) === null ? text : `'${text}`;
}

/** The table with its error cells blank, so that they do not affect the guess at a column's role. */
export function withErrorsBlank(table: Table): Table {
  const rows = table.rows.map((row) =>
    isBad(row) || !row.cells.some(isError)
      ? row
      : { ...row, cells: row.cells.map((cell) => (isError(cell) ? "" : cell)) },
  );
  return { ...table, rows };
}

/** Marks a row as bad if a column in use holds an error, and removes the apostrophes of `markedAsMeant`. */
export function withErrorsAsBadRows(table: Table, columns: readonly Column[]): Table {
  // A promptfoo prompt or assertion may fill in any column.
  const allAreUsed = columns.some(({ key }) => isPromptfooCheck(key));
  const used = columns.filter(({ role }) => allAreUsed || role !== "ignore");

  function settle(row: Row): Table["rows"][number] {
    for (const { name, index } of used) {
      const cell = row.cells[index];
      const marks = apostrophesIn(cell);
      if (marks === null) continue;
      if (marks === 0) {
        const advice =
          "Put its value back. If that text is meant, write an apostrophe before it (two in a spreadsheet).";
        const error = String(cell).trim();
        return { line: row.line, cause: `${quote(name)} holds the spreadsheet error ${error}. ${advice}` };
      }
      row.cells[index] = String(cell).slice(1);
    }
    return row;
  }

  return { ...table, rows: table.rows.map((row) => (isBad(row) ? row : settle(row))) };
}
