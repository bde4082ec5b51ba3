import { expect, it } from "vitest";

import { parseModelName } from "./model-name";

it("keeps the slashes of an id", () => {
  expect(parseModelName("compatible/a/b")).toEqual({ provider: "compatible", modelId: "a/b" });
});

it.each(["gpt-4.1", "openai/", "constructor/x", ""])("refuses %j, and shows the forms", (name) => {
  expect(() => parseModelName(name)).toThrow(/anthropic\/ID, openai\/ID/);
});
