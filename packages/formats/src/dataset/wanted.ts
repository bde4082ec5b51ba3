import { type Check, GRADER_NAMES, type GraderName, thresholdSchema } from "@whetstone/core";

import type { AssertionReader } from "./assertions/assertions";
import type { Outcome } from "./assertions/outcome";
import { assertionInCell } from "./assertions/promptfoo";
import { answersIn, boxedOrWhole } from "./expected";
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
  /** The expected values. An answer must meet each, by matching any one of its alternatives. */
  values: string[][];
  /** The grader that the row names for its expected values. */
  grader: GraderName | undefined;
  /** The values are samples of a good answer, so a judge compares with those that are prose. */
  areSamples: boolean;
  threshold: number | undefined;
  /** Checks that the row gives explicitly. */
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

/** Under these names, a text is what the answer must hold, however long it is. */
const LITERAL_KEY =
  /^(?:expected(?:output|substrings|answer|label)?|correctanswer|ideal|answer|target|label|category|__expected\d*)$/;

export const graderNamed = (text: string): GraderName | undefined =>
  GRADER_NAMES.find((name) => name === keywordOf(text));

function readGrader(row: Row, reader: RowReader): GraderName | undefined {
  const text = reader.text(row, "grader");
  const grader = text === "" ? undefined : graderNamed(text);
  if (text === "" || grader) return grader;
  throw new RowFault(`The grader ${quote(text)} is not known. Use one of ${GRADER_NAMES.join(", ")}.`);
}

function readThreshold(row: Row, reader: RowReader): number | undefined {
  const text = reader.text(row, "threshold");
  if (text === "") return undefined;
  const { data } = thresholdSchema.safeParse(Number(text.replace(",", ".")));
  if (data === undefined)
    throw new RowFault(`The threshold ${quote(text)} is not a number from 0 to 1. Correct it.`);
  return data;
}

function expectedText(item: Value, { grader = "number" }: Wanted, row: Row, reader: RowReader): string {
  if (item instanceof Numeral) return withoutExponent(item.text);
  const whole = textOf(item).trim();
  const text = grader === "number" && typeof item === "string" ? boxedOrWhole(whole) : whole;
  if (!reader.textOnly || grader !== "number" || !SPREADSHEET_EXPONENT.test(text)) return text;
  reader.warn(EXPONENT, row);
  return withoutExponent(text);
}

function addOutcomes(wanted: Wanted, outcomes: Outcome[]): void {
  if (outcomes.length === 0) return;
  // Where weights matter, each expectation needs its own. Otherwise they share one check.
  const isWeighted = Boolean(wanted.threshold) || outcomes.some(({ weight = 1, set }) => weight !== 1 || set);
  for (const outcome of outcomes) {
    const { weight = 1 } = outcome;
    const own = weight === 1 ? {} : { weight };
    if ("ungraded" in outcome) wanted.ungraded.push(outcome.ungraded);
    else if ("check" in outcome)
      wanted.checks.push(weight === 1 ? outcome.check : { ...outcome.check, weight });
    else if (isWeighted && outcome.weight !== undefined)
      wanted.checks.push({ grader: "judge", expectations: [outcome.expectation], ...own });
    else wanted.expectations.push(outcome.expectation);
  }
  // A set that may partly fail is the same as a threshold on the case, when the case has nothing else.
  if (wanted.threshold || !outcomes.some((outcome) => outcome.set)) return;
  const [set, ...rest] = new Set(outcomes.map((outcome) => outcome.set));
  if (rest.length === 0) wanted.threshold = set?.threshold;
  else wanted.ungraded.push("a set of assertions that may partly fail, beside other assertions");
}

/** `isChoice` says that the expected value names one of the row's options, and has been read already. */
export function readWanted(
  row: Row,
  reader: RowReader,
  assertions: AssertionReader,
  isChoice: boolean,
  chosen: GraderName | undefined,
): Wanted {
  const wanted: Wanted = {
    required: reader.terms(row, "required_terms"),
    forbidden: reader.terms(row, "forbidden_terms"),
    substrings: [],
    values: [],
    grader: readGrader(row, reader),
    areSamples: false,
    threshold: readThreshold(row, reader),
    checks: [],
    expectations: [],
    ungraded: [],
  };
  const outcomes: Outcome[] = [];
  const assert = (key: string, items: Value[]): void => {
    for (const item of items) for (const outcome of assertions.read(row, key, item)) outcomes.push(outcome);
  };

  for (const [{ key }, cell] of reader.cells(row, "expectations"))
    assert(key, itemsOf(key.startsWith("__") ? cell : reader.unpack(row, cell)));
  for (const [{ key }, cell] of isChoice ? [] : reader.cells(row, "expected")) {
    const isLiteral =
      wanted.grader !== undefined || (chosen !== undefined && LITERAL_KEY.test(key) && !isNested(cell));
    const answers = isLiteral ? null : answersIn(key, cell, reader.textOnly);
    // Only `ideal` is parsed as a list. Under other names, `["a"]` may be the very text that is expected.
    const listed = key === "ideal" ? reader.unpack(row, cell) : cell;
    const items = answers ?? itemsOf(key === "expectedsubstrings" ? reader.unpackTerms(row, cell) : listed);
    const texts = [...new Set(items.map((item) => expectedText(item, wanted, row, reader)))];
    wanted.areSamples ||= answers !== null || !LITERAL_KEY.test(key);
    if (isPromptfooCheck(key) && (items.some(isNested) || texts.some(assertionInCell))) {
      assert(key, items);
    } else if (!answers && key !== "ideal" && items.some(isNested)) {
      wanted.values.push([textOf(cell)]);
    } else if (
      key === "expectedsubstrings" ||
      (!answers && texts.length > 1 && (key === "expected" || key === "expectedoutput"))
    ) {
      wanted.substrings = wanted.substrings.concat(texts);
    } else if (texts.length > 0 && !wanted.values.some((other) => other.join("\n") === texts.join("\n"))) {
      wanted.values.push(texts);
    }
  }
  addOutcomes(wanted, outcomes);
  return wanted;
}
