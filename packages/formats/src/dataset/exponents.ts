/** A number as spreadsheets and Python write it. A code such as 12E3 has no sign in its exponent. */
export const SPREADSHEET_EXPONENT = /^-?\d(?:\.\d+)?e[+-]\d{2,3}$/i;

/** Writes out a number's exponent, digit for digit, since answers are compared as decimals. */
export function withoutExponent(text: string): string {
  const [, sign = "", whole = "", fraction = "", exponent] =
    /^(-?)(\d+)(?:\.(\d+))?e([+-]?\d{1,3})$/i.exec(text) ?? [];
  if (exponent === undefined) return text;
  const point = whole.length + Number(exponent);
  const digits = "0".repeat(Math.max(0, 1 - point)) + (whole + fraction).padEnd(point, "0");
  const cut = Math.max(1, point);
  return (
    sign +
    digits.slice(0, cut).replace(/^0+(?=\d)/, "") +
    (cut < digits.length ? `.${digits.slice(cut)}` : "")
  );
}
