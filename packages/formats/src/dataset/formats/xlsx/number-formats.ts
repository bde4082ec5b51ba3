import { withoutExponent } from "../../exponents";
import { numfmt } from "./libraries.cjs";

/** Excel's own limit on the length of a format. */
const MOST_CODE_CHARS = 255;
const DAYS_FROM_1900_TO_1904 = 1462;

/** Formats that Excel shows differently in each country, as SheetJS names them and as we show them. */
const DEFAULT_FORMATS = new Map([
  ["m/d/yy", "yyyy-mm-dd"],
  ["m/d/yy h:mm", "yyyy-mm-dd h:mm"],
  ["mmss.0", "mm:ss.0"],
]);

/** A spreadsheet shows 15 digits at most, so 0.1 + 0.2 is 0.3 there. */
const general = (value: number): string =>
  Number.isSafeInteger(value) ? String(value) : withoutExponent(String(Number(value.toPrecision(15))));

/** Keeps only a currency's sign. Otherwise `[$€-407]` would show 1200 as `1.200`, and `[$CHF]` would make it a text. */
function plainCurrency(code: string): string {
  return code.replace(/\[\$([^\]-]*)[^\]]*\]((?:\\? )?)/g, (_, sign: string, space: string) =>
    /^\p{Sc}$/u.test(sign) ? `"${sign}"${space}` : "",
  );
}

/** Accounting formats show a loss in brackets or in red, and zero as a dash. This gives `-5` and `0` instead. */
function shownAmount(code: string, value: number): string {
  const { format } = numfmt();
  const shown = format(code, value);
  const [gain = "", loss] = code.split(";");
  const isAmount = loss !== undefined && /[0#]/.test(gain) && !/\[[<>=]/.test(code) && !/\p{L}/u.test(shown);
  const hidesValue = value < 0 ? !/[-−].*\d/.test(shown) : value === 0 && !/\d/.test(shown);
  return isAmount && hidesValue ? (value < 0 ? "-" : "") + format(gain, Math.abs(value)).trim() : shown;
}

/** A number as a cell with the format `code` shows it. */
export function shownNumber(value: number, code: string, from1904: boolean): string {
  if (code.length > MOST_CODE_CHARS || /^(?:general|@|)$/i.test(code)) return general(value);
  const { format, isDateFormat } = numfmt();
  try {
    if (!isDateFormat(code)) return shownAmount(plainCurrency(code), value).trim() || general(value);
    const days = from1904 && value >= 1 ? value + DAYS_FROM_1900_TO_1904 : value;
    return format(DEFAULT_FORMATS.get(code) ?? code, days).trim();
  } catch {
    // The format is not valid, but the number still is.
    return general(value);
  }
}
