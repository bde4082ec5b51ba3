import { expect, it } from "vitest";
import { utf8 } from "../testing/files";
import { OVERSIZED } from "../testing/oversized";
import { readDataset } from "./read";

it.each(OVERSIZED)("refuses %s, and names the limit", (_, make, message) => {
  const file = make();
  expect(() => readDataset(typeof file === "string" ? utf8(file) : file)).toThrow(
    expect.objectContaining({ name: "InputError", message: expect.stringMatching(message) }),
  );
});

it.each([
  ["JSON", (inner: string) => `[{"input": "a", "deep": ${inner}}]`],
  ["YAML", (inner: string) => `- input: a\n  deep: ${inner}`],
])("reads %s that is 64 deep, and no deeper", (_, wrap) => {
  const nested = (depth: number) => utf8(wrap(`${"[".repeat(depth - 2)}1${"]".repeat(depth - 2)}`));
  expect(readDataset(nested(64)).cases).toHaveLength(1);
  expect(() => readDataset(nested(65))).toThrow("64 levels");
});
