import { withoutUnit } from "./units";
import type { Wanted } from "./wanted";
import type { Warnings } from "./warnings";

const COMMA_NUMBER = /^-?(?:\d+|[1-9]\d{0,2}(?:[. \u00A0\u202F]\d{3})+)(?:,\d+)?$/;
const EITHER_WAY = /^-?[1-9]\d{0,2}[.,]\d{3}$/;
const POINT_NUMBER = /^-?(?:\d+\.\d+|[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?)$/;

const NOTICES = {
  converted: {
    code: "decimal-comma",
    message: "The number was read with a decimal comma: 1.234,5 as 1234.5.",
  },
  ambiguous: {
    code: "ambiguous-number",
    message:
      "A number such as 1,234 or 1.234 was read the English way, with the point as its decimal mark. If that is wrong, write it as 1234 or 1.2340.",
  },
  text: {
    code: "number-as-text",
    message: "A value such as 2,5 or 1 200 is graded as text. If it is a number, write it as 2.5 or 1200.",
  },
};

/**
 * Spreadsheets that write 2,5 for 2.5 also separate cells with semicolons. In such a file, the expected
 * numbers are rewritten when they agree on a decimal comma. Other doubtful ones get a warning.
 */
export function settleDecimalCommas(
  rows: readonly { line: number; wanted: Wanted }[],
  separator: string | null,
  warnings: Warnings,
): void {
  const hasMark = (text: string): boolean => /\d[.,\s]\d/.test(text);
  if (!rows.some(({ wanted }) => wanted.values.some((texts) => texts.some(hasMark)))) return;
  const isComma = (text: string): boolean => COMMA_NUMBER.test(text) && /[^\d-]/.test(text);
  const texts = rows
    .flatMap(({ wanted }) => wanted.values.flat().map(withoutUnit))
    .filter((text) => !EITHER_WAY.test(text));
  const commas = texts.some((text) => isComma(text) && text.includes(","));
  const points = texts.some((text) => POINT_NUMBER.test(text));
  const convert = separator === ";" && commas && !points;
  const doubtful = commas || (separator === ";" && !points);

  for (const { line, wanted } of rows) {
    for (const alternatives of wanted.values) {
      for (const [index, written] of alternatives.entries()) {
        const text = withoutUnit(written);
        if (!isComma(text)) continue;
        if (convert) {
          alternatives[index] = written.replace(/(?<=\d)[.\s](?=\d)/g, "").replace(",", ".");
          warnings.add(NOTICES.converted, line);
        } else if (!EITHER_WAY.test(text)) warnings.add(NOTICES.text, line);
        // Few prices have three decimals, so 1.200 € is doubtful in any file.
        else if (doubtful || (text.includes(".") && /\p{Sc}/u.test(written)))
          warnings.add(NOTICES.ambiguous, line);
      }
    }
  }
}
