import { assertionInCell } from "../assertions/promptfoo";
import { isPromptfooCheck, keyOf } from "../names";
import type { Referenced, References } from "../table";
import { type Cell, isBlank, itemsOf, textOf, type Value } from "../value";
import { quote } from "../warnings";
import { LOADS_FILE } from "./template";

export type Test = Map<string, Value>;

export const objectOf = (cell: Cell): Test => (cell instanceof Map ? cell : new Map());

/** promptfoo runs such a file, and takes what it returns. */
const CODE_FILE = /^exec:|\.(?:[cm]?[jt]s|py|rb|sh|bash|pl|go)(?::[\w.]+)?$/;

export const holdsData = ({ path }: Referenced): boolean => /\.(?:jsonl?|ya?ml)$/i.test(path);

export const contentOf = (file: Referenced): Value => (holdsData(file) ? file.value() : file.text().trim());

/** The files that a config names, or why they cannot be used. */
export function filesAt(path: string, references: References): Referenced[] | string {
  if (CODE_FILE.test(path)) return "it is code, which is run only as an assertion";
  return /^(?!file:)[\w+.-]+:\/\//.test(path) ? "it is not a file on this computer" : references.open(path);
}

export const needsFile = (path: string, cause: string): string =>
  `It needs ${quote(path.replace(/^file:\/\//, ""))}, which was not read, because ${cause}.`;

/** A row of promptfoo's CSV as the test that it stands for. */
function testOfRow(row: Test): Test {
  const [vars, options, assert, tags]: [Test, Test, Value[], Value[]] = [new Map(), new Map(), [], []];
  const test = new Map<string, Value>([
    ["vars", vars],
    ["options", options],
    ["assert", assert],
  ]);
  for (const [name, cell] of row) {
    const key = keyOf(name);
    if (!key.startsWith("__")) vars.set(name, cell);
    else if (isBlank(cell)) continue;
    else if (isPromptfooCheck(key))
      assert.push(
        assertionInCell(textOf(cell)) ??
          new Map([
            ["type", "equals"],
            ["value", cell],
          ]),
      );
    else if (key === "__prefix" || key === "__suffix") options.set(key.slice(2), cell);
    else if (key === "__threshold") test.set("threshold", cell);
    else if (key.startsWith("__metadata")) tags.push(cell);
  }
  return tags.length > 0 ? test.set("tags", tags) : test;
}

/** The tests in a file that a config lists under `tests`. */
export function testsIn(file: Referenced): Value[] {
  if (!holdsData(file)) return file.rows().map(testOfRow);
  const isTest = (item: Test): boolean =>
    ["vars", "assert", "$ref", "description", "config", "tests"].some((key) => item.has(key));
  // A row with none of a test's keys is the test's variables.
  return itemsOf(file.value()).map((item) => (item instanceof Map && !isTest(item) ? testOfRow(item) : item));
}

/** An assertion with the content of the file that its value names. One that cannot be read keeps the name. */
export function withValueRead(assertion: Value, references: References): Value {
  if (!(assertion instanceof Map)) return assertion;
  const read = (value: Value): Value => {
    const files = typeof value === "string" && LOADS_FILE.test(value) ? filesAt(value, references) : "";
    const [file, other] = typeof files === "string" ? [] : files;
    return file && !other ? contentOf(file) : value;
  };
  const [value = null, inner] = [assertion.get("value"), assertion.get("assert")];
  if (Array.isArray(inner))
    return new Map(assertion).set(
      "assert",
      inner.map((each) => withValueRead(each, references)),
    );
  if (!itemsOf(value).some((item) => typeof item === "string" && LOADS_FILE.test(item))) return assertion;
  return new Map(assertion).set("value", Array.isArray(value) ? value.map(read) : read(value));
}
