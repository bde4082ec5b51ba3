/** Starts of a cell that a spreadsheet runs as a formula. Some ignore leading spaces, or accept full-width signs. */
const FORMULA = /^(?:[\t\n]|\s*[=+\-@＝＋－＠])/;

/** Control characters that do not survive CSV: a CR becomes a line end, and many others make the file look binary. */
const CONTROL = /[^\P{Cc}\t\n]/gu;

const needsMark = (text: string): boolean => text.startsWith("'") || FORMULA.test(text);

/** JSON text with every control character escaped. */
export function jsonText(value: unknown): string {
  const escaped = (control: string): string => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(CONTROL, escaped);
}

/** Puts an apostrophe before a formula. Text with control characters becomes an apostrophe and a JSON string. */
export function guardCell(text: string): string {
  if (text.search(CONTROL) >= 0) return `'${jsonText(text)}`;
  return needsMark(text) ? `'${text}` : text;
}

/** Undoes `guardCell`. An apostrophe that it cannot have written stays. */
export function unguardCell(cell: string): string {
  if (!cell.startsWith("'")) return cell;
  const rest = cell.slice(1);
  if (needsMark(rest)) return rest;
  try {
    return rest.startsWith('"') ? JSON.parse(rest) : cell;
  } catch {
    return cell;
  }
}

/** One RFC 4180 record with its line end, in which no cell is a formula. */
export function csvLine(cells: readonly string[]): string {
  // Spreadsheets in many countries split at semicolons too.
  const quoted = (text: string): string =>
    /[",;\t\n]|^\s|\s$/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  return `${cells.map((cell) => quoted(guardCell(cell))).join(",")}\r\n`;
}
