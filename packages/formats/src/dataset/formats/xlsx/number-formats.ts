import { plain } from "../../../text/plain";
import { withoutExponent } from "../../exponents";
import { numfmt } from "./numfmt.cjs";
import { unescapeXml, walkXml } from "./xml";

/** A cell's number as its sheet shows it. */
export type NumberFormat = (value: number) => string;

/** Excel's own limits. */
const MOST_CODE_CHARS = 255;
const MOST_STYLES = 65_490;

const DAYS_FROM_1900_TO_1904 = 1462;

const DATE = "yyyy-mm-dd";

/** The formats that a file names by number alone. Those that follow the reader's country are given in ISO form. */
const BUILT_IN = new Map<number, string>([
  [1, "0"],
  [2, "0.00"],
  [3, "#,##0"],
  [4, "#,##0.00"],
  [9, "0%"],
  [10, "0.00%"],
  [11, "0.00E+00"],
  [12, "# ?/?"],
  [13, "# ??/??"],
  [15, "d-mmm-yy"],
  [16, "d-mmm"],
  [17, "mmm-yy"],
  [18, "h:mm AM/PM"],
  [19, "h:mm:ss AM/PM"],
  [20, "h:mm"],
  [21, "h:mm:ss"],
  [22, `${DATE} h:mm`],
  [32, "h:mm"],
  [33, "h:mm:ss"],
  [34, "h:mm"],
  [35, "h:mm:ss"],
  ...[52, 53, 55, 56].map((id): [number, string] => [id, `${DATE} h:mm`]),
  [45, "mm:ss"],
  [46, "[h]:mm:ss"],
  [47, "mm:ss.0"],
  ...[14, 27, 28, 29, 30, 31, 36, 50, 51, 54, 57, 58].map((id): [number, string] => [id, DATE]),
]);

/** A spreadsheet shows 15 digits at most, so 0.1 + 0.2 is 0.3 there. */
export const general: NumberFormat = (value) =>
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

function formatOf(code: string | undefined, from1904: boolean): NumberFormat {
  if (code === undefined || code.length > MOST_CODE_CHARS || /^(?:general|@|)$/i.test(code)) return general;
  const { format, isDateFormat } = numfmt();
  const amount = plainCurrency(code);
  return (value) => {
    try {
      const shifted = from1904 && value >= 1 ? value + DAYS_FROM_1900_TO_1904 : value;
      const shown = isDateFormat(code) ? format(code, shifted) : shownAmount(amount, value);
      return plain(shown).trim() || general(value);
    } catch {
      // A format that is not valid changes how the number looks, not what it is.
      return general(value);
    }
  };
}

export function readNumberFormats(styles: Uint8Array, from1904: boolean): NumberFormat[] {
  const codes = new Map(BUILT_IN);
  const formats: NumberFormat[] = [];
  let inCellStyles = false;
  walkXml(styles, {
    open(name, attributes) {
      if (name === "cellXfs") inCellStyles = true;
      if (name === "numFmt") {
        const { numFmtId, formatCode = "" } = attributes();
        codes.set(Number(numFmtId), unescapeXml(formatCode));
      }
      if (name === "xf" && inCellStyles)
        formats.push(formatOf(codes.get(Number(attributes().numFmtId)), from1904));
    },
    close: (name) => name === "cellXfs" || formats.length > MOST_STYLES,
  });
  return formats;
}
