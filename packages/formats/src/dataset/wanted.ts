import { type Check, GRADER_NAMES, type GraderName } from "@whetstone/core";
import type { AssertionReader } from "./assertions/assertions";
import { assertionInCell } from "./assertions/promptfoo";
import { SPREADSHEET_EXPONENT, withoutExponent } from "./exponents";
import { isPromptfooCheck, keywordOf } from "./names";
import type { RowReader } from "./row-reader";
import { type Row, RowFault } from "./table";
import { isNested, itemsOf, Numeral, textOf, type Value } from "./value";
import { quote } from "./warnings";

/** What a row asks of an answer, before any grader is chosen. */
export type Wanted = {
  required: string[];
  forbidden: string[];
  substrings: string[];
  /** Each must be met, by any one of its alternatives. */
  values: string[][];
  /** The row's own choice for its values. */
  grader: GraderName | undefined;
  /** Those that the row spells out in full. */
  checks: Check[];
  expectations: string[];
  /** The kinds of check in the row that no grader here can do. */
  ungraded: string[];
};

const EXPONENT = {
  code: "exponent",
  message:
    "A number such as 1.2E+03 was read as 1200. Spreadsheets round long numbers when they write them so: check its digits.",
};

export const graderNamed = (text: string): GraderName | undefined =>
  GRADER_NAMES.find((name) => name === keywordOf(text));

function readGrader(row: Row, reader: RowReader): GraderName | undefined {
  const text = reader.text(row, "grader");
  const grader = text === "" ? undefined : graderNamed(text);
  if (text === "" || grader) return grader;
  throw new RowFault(`The grader ${quote(text)} is not known. Use one of ${GRADER_NAMES.join(", ")}.`);
}

function expectedText(item: Value, { grader = "number" }: Wanted, row: Row, reader: RowReader): string {
  if (item instanceof Numeral) return withoutExponent(item.text);
  const text = textOf(item).trim();
  if (!reader.textOnly || grader !== "number" || !SPREADSHEET_EXPONENT.test(text)) return text;
  reader.warn(EXPONENT, row);
  return withoutExponent(text);
}

export function readWanted(row: Row, reader: RowReader, assertions: AssertionReader): Wanted {
  const wanted: Wanted = {
    required: reader.terms(row, "required_terms"),
    forbidden: reader.terms(row, "forbidden_terms"),
    substrings: [],
    values: [],
    grader: readGrader(row, reader),
    checks: [],
    expectations: [],
    ungraded: [],
  };
  const assert = (key: string, items: Value[]): void => {
    for (const outcome of items.flatMap((item) => assertions.read(row, key, item))) {
      if ("check" in outcome) wanted.checks.push(outcome.check);
      else if ("expectation" in outcome) wanted.expectations.push(outcome.expectation);
      else wanted.ungraded.push(outcome.ungraded);
    }
  };

  for (const [{ key }, cell] of reader.cells(row, "expectations"))
    assert(key, itemsOf(key.startsWith("__") ? cell : reader.unpack(row, cell)));
  for (const [{ key }, cell] of reader.cells(row, "expected")) {
    // Under the other names, text that spells a list may be the very answer that is wanted.
    const listed = key === "ideal" ? reader.unpack(row, cell) : cell;
    const items = itemsOf(key === "expectedsubstrings" ? reader.unpackTerms(row, cell) : listed);
    const texts = [...new Set(items.map((item) => expectedText(item, wanted, row, reader)))];
    if (isPromptfooCheck(key) && (items.some(isNested) || texts.some(assertionInCell))) {
      assert(key, items);
    } else if (items.some(isNested)) {
      wanted.ungraded.push("expected values that are objects or nested lists");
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
