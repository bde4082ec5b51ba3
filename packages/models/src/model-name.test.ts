import { expect, it } from "vitest";

import { parseModelName } from "./model-name";

it("keeps the slashes of an id", () => {
  expect(parseModelName("compatible/a/b")).toEqual({ provider: "compatible", modelId: "a/b" });
});

it.each(["gpt-4.1", "openai/", "constructor/x", "claude-code", "claude-code/", ""])(
  "refuses %j, and shows the forms",
  (name) => {
    expect(() => parseModelName(name)).toThrow(/anthropic\/ID, openai\/ID/);
  },
);

it.each(["haiku", "sonnet", "opus", "claude-opus-4-5"])("takes a bare %s for Claude Code", (modelId) => {
  expect(parseModelName(modelId)).toEqual({ provider: "claude-code", modelId });
  expect(parseModelName(`claude-code/${modelId}`)).toEqual({ provider: "claude-code", modelId });
});
