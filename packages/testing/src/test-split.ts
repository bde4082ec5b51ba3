import { hash } from "node:crypto";

/** Set it for a test about sealed cases. Without it, a set of 20 to 150 cases goes through folds and seals none. */
export type TestSplit = { testSplit?: boolean };

/** The fifth of the inputs with the lowest hashes, which is the fifth that Whetstone would seal itself. */
export function testInputs(inputs: readonly string[]): Set<string> {
  const keyOf = (input: string): string => hash("sha256", JSON.stringify([input.toLowerCase()]));
  const ordered = inputs.toSorted((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
  return new Set(ordered.slice(0, Math.round(inputs.length / 5)));
}

/** Adds a `split` column to a CSV that has a header and then one line for each of these inputs. */
export function withTestSplit(csv: string, inputs: readonly string[]): string {
  const tested = testInputs(inputs);
  const splits = ["split", ...inputs.map((input) => (tested.has(input) ? "test" : ""))];
  return csv
    .trimEnd()
    .split("\n")
    .map((line, row) => `${line},${splits[row]}\n`)
    .join("");
}
