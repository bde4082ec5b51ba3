import { expect, it } from "vitest";

import { jsonPieces } from "./long-json";
import { toJson } from "./output";

it.each([0, 1, 1001])("gives the same text as toJson for %i items", (length) => {
  const cases = Array.from({ length }, (_, id) => ({ id, input: "a\nb", tags: ["c"] }));
  const value = { note: '\n  "cases": [', inner: { cases: [] }, cases, warnings: [] };
  expect([...jsonPieces(value, "cases")].join("")).toBe(toJson(value));
});
