import { type Case, type Check, expectedNumber, filesOfCase, kindOf } from "@whetstone/core";
import { WORK_ROLES } from "../dataset-types";

import { writeZip } from "../package/write-zip";
import { csvLine, jsonText } from "./cell-guard";
import { CHAT_IN_CELL } from "./chat";
import { markedAsMeant } from "./error-cells";
import { LOADS_FILE } from "./layouts/template";
import { exportedPath, writtenCheck, writtenWork } from "./work/write-work";

export type ExportFormat = "csv" | "jsonl";

const COLUMNS = [
  "id",
  "input",
  "context",
  ...WORK_ROLES,
  "should_trigger",
  "expected",
  "grader",
  "required_terms",
  "forbidden_terms",
  "expectations",
  "checks",
  "pass_threshold",
  "split",
  "tags",
  "observed_failure",
  "desired_behavior",
  "unsupported",
  "written_by",
] as const;

type Exported = Partial<Record<(typeof COLUMNS)[number], string | number | boolean | object>>;

/** Whether a list reads back unchanged. The reader trims each text and drops repeats. */
const survives = (texts: readonly string[]): boolean =>
  texts.every((text) => text !== "" && text === text.trim()) && new Set(texts).size === texts.length;

const unlessEmpty = <Item>(items: readonly Item[] | undefined): readonly Item[] | undefined =>
  items?.length ? items : undefined;

/** A check as an expected value and a grader's name, or null if those two cannot express it. */
function asExpected(check: Check | undefined): Exported | null {
  if (check?.grader !== "label" && check?.grader !== "exact" && check?.grader !== "number") return null;
  const [expected = "", other] = check.oneOf;
  if (other !== undefined || !survives([expected]) || (check.grader === "exact" && check.negate)) return null;
  return check.grader !== "number" || expectedNumber(expected) === expected
    ? { expected, grader: check.grader }
    : null;
}

function asTerms(check: Check | undefined, hasExpected: boolean): Exported | null {
  if (check?.grader !== "terms") return null;
  const { required, expected, oneOf, forbidden } = check;
  const fits = oneOf.length === 0 && expected.length <= (hasExpected ? 0 : 1);
  if (!fits || ![required, expected, forbidden].every(survives)) return null;
  return {
    ...(expected.length > 0 && { expected: expected[0], grader: "terms" }),
    required_terms: unlessEmpty(required),
    forbidden_terms: unlessEmpty(forbidden),
  };
}

/** Gives plain columns to the checks that `buildChecks` would put back in the same place. The rest go as JSON. */
function checkCells(checks: readonly Check[]): Exported {
  const rest = [...checks];
  // The plain columns have no place for these.
  const isMarked = ({ weight, name, path, on, skillOnly, bothArms }: Check): boolean =>
    [weight, name, path, on, skillOnly, bothArms].some((each) => each !== undefined);
  if (rest.some(isMarked)) return { checks: rest.map(writtenCheck) };
  const expected = asExpected(rest[0]);
  if (expected) rest.shift();
  const terms = asTerms(rest[0], expected !== null);
  if (terms) rest.shift();
  const last = rest.at(-1);
  const expectations =
    last?.grader === "judge" && survives(last.expectations) ? last.expectations : undefined;
  if (expectations) rest.pop();
  return { ...expected, ...terms, expectations, checks: unlessEmpty(rest)?.map(writtenCheck) };
}

export function exported(testCase: Case): Exported {
  const { id, input, context, shouldTrigger, checks = [], split, tags } = testCase;
  // An input that looks like a conversation or a file's address is written as a message, so it reads back as text.
  const ambiguous = CHAT_IN_CELL.test(input) || LOADS_FILE.test(input);
  return {
    id,
    input: ambiguous ? [{ role: "user", content: input }] : input,
    context: unlessEmpty(context)?.map(({ role, content }) => ({ role, content })),
    ...writtenWork(testCase),
    should_trigger: shouldTrigger,
    ...checkCells(checks),
    pass_threshold: testCase.threshold,
    split,
    tags: unlessEmpty(tags),
    observed_failure: testCase.observedFailure,
    desired_behavior: testCase.desiredBehavior,
    unsupported: testCase.unsupported,
    written_by: testCase.writtenBy,
  };
}

/** In these columns, a list of one text is written as that text. */
const LISTS_OF_TEXTS: readonly string[] = ["required_terms", "forbidden_terms", "expectations", "tags"];

export function cellOf(name: string, value: Exported[keyof Exported]): string {
  if (typeof value !== "object") return String(value ?? "");
  if (!Array.isArray(value) || !LISTS_OF_TEXTS.includes(name)) return jsonText(value);
  const [only, other] = value;
  return typeof only === "string" && other === undefined && !only.startsWith("[") ? only : jsonText(value);
}

function jsonLine(row: Exported): string {
  const cells = Object.entries(row).map(([name, cell]) => [
    name,
    typeof cell === "string" ? markedAsMeant(cell) : cell,
  ]);
  return `${jsonText(Object.fromEntries(cells))}\n`;
}

/** The file's text, from which `readDataset` gives the same cases once their files lie beside it. Save it as UTF-8. */
export function writeDataset(cases: readonly Case[], format: ExportFormat): string {
  const rows = cases.map(exported);
  if (format === "jsonl") return rows.map(jsonLine).join("");
  // `written_by` tells the reader that the cells are guarded, so it is there even when empty.
  const always = ["id", "input", kindOf(cases) === "task" ? "expected" : "should_trigger", "written_by"];
  const columns = COLUMNS.filter(
    (name) => always.includes(name) || rows.some((row) => row[name] !== undefined),
  );
  const lines = rows.map((row) => csvLine(columns.map((name) => markedAsMeant(cellOf(name, row[name])))));
  // Without a BOM, Excel reads the file in the computer's old code page.
  return `\uFEFF${csvLine(columns)}${lines.join("")}`;
}

/** The dataset and its cases' files as a zip. `files` has their bytes by hash. */
export function zipDataset(
  cases: readonly Case[],
  files: ReadonlyMap<string, Uint8Array>,
  format: ExportFormat,
): Uint8Array<ArrayBuffer> {
  const hashes = new Map(cases.flatMap(filesOfCase).map((file) => [exportedPath(file), file.hash]));
  const attached = [...hashes].map(([path, hash]) => {
    const bytes = files.get(hash);
    if (!bytes) throw new Error(`The bytes of ${path} were not given.`);
    return { path, bytes };
  });
  const bytes = new TextEncoder().encode(writeDataset(cases, format));
  return writeZip([{ path: `cases.${format}`, bytes }, ...attached]);
}
