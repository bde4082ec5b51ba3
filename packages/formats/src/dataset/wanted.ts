import { SPREADSHEET_EXPONENT, withoutExponent } from "./exponents";
import { isPromptfooCheck } from "./names";
import type { RowReader } from "./row-reader";
import type { Row } from "./table";
import { isNested, itemsOf, Numeral, textOf, type Value } from "./value";

/** What a row asks of an answer, before any grader is chosen. */
export type Wanted = {
  required: string[];
  forbidden: string[];
  substrings: string[];
  /** Each must be met, by any one of its alternatives. */
  values: string[][];
  /** The kinds of check in the row that no grader here can do. */
  ungraded: Set<string>;
};

const EXPONENT = {
  code: "exponent",
  message:
    "A number such as 1.2E+03 was read as 1200. Spreadsheets round long numbers when they write them so: check its digits.",
};

const CODE = /^(?:javascript|python|ruby|fn|eval|file)(?::|$)/;
const ASSERTION = /^(?:[a-z-]+(?:\([\d.]+\))?:|(?:not-)?(?:is|contains)-[a-z-]+$)/;

function ungradedKind(key: string, item: Value): string {
  if (!isPromptfooCheck(key)) return "written expectations that need a judge";
  const type = textOf(item instanceof Map ? item.get("type") : item).trim();
  return CODE.test(type) ? "code, which is never run" : "promptfoo assertions";
}

function expectedText(item: Value, row: Row, reader: RowReader): string {
  if (item instanceof Numeral) return withoutExponent(item.text);
  const text = textOf(item).trim();
  if (!reader.textOnly || !SPREADSHEET_EXPONENT.test(text)) return text;
  reader.warn(EXPONENT, row);
  return withoutExponent(text);
}

export function readWanted(row: Row, reader: RowReader): Wanted {
  const wanted: Wanted = {
    required: reader.terms(row, "required_terms"),
    forbidden: reader.terms(row, "forbidden_terms"),
    substrings: [],
    values: [],
    ungraded: new Set(),
  };
  for (const [{ key }, cell] of reader.cells(row, "expectations")) {
    if (cell !== "[]") for (const item of itemsOf(cell)) wanted.ungraded.add(ungradedKind(key, item));
  }
  for (const [{ key }, cell] of reader.cells(row, "expected")) {
    // Under the other names, text that spells a list may be the very answer that is wanted.
    const items = itemsOf(key === "ideal" || key === "expectedsubstrings" ? reader.unpack(row, cell) : cell);
    const texts = [...new Set(items.map((item) => expectedText(item, row, reader)))];
    if (isPromptfooCheck(key) && (items.some(isNested) || texts.some((text) => ASSERTION.test(text)))) {
      for (const item of items) wanted.ungraded.add(ungradedKind(key, item));
    } else if (items.some(isNested)) {
      wanted.ungraded.add("expected values that are objects or nested lists");
    } else if (
      key === "expectedsubstrings" ||
      (texts.length > 1 && (key === "expected" || key === "expectedoutput"))
    ) {
      wanted.substrings = wanted.substrings.concat(texts);
    } else if (texts.length > 0 && !wanted.values.some((other) => other.join("\n") === texts.join("\n"))) {
      wanted.values.push(texts);
    }
  }
  return wanted;
}
