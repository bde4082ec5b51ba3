import { relative } from "node:path";

import { expect, it, onTestFinished, vi } from "vitest";

import { createModel } from "../create-model";
import { claudeCode, KEY } from "../testing/helpers";

const SPEC = { provider: "claude-code", modelId: "haiku", apiKey: null, baseUrl: null };

it.each([
  [{ PATH: "/nowhere" }, /no `claude` on PATH.*Install it/],
  [{ WHETSTONE_CLAUDE_BIN: "/nowhere/claude" }, /WHETSTONE_CLAUDE_BIN is \/nowhere\/claude/],
  [{ WHETSTONE_CLAUDE_BIN: import.meta.dirname }, /not a program/],
])("names the missing program for %j", async (env, words) => {
  const { model, ask } = await claudeCode(() => "Hi.", { env });
  const message = expect.stringMatching(words);
  await expect(model.check()).rejects.toMatchObject({ name: "InputError", message });
  await expect(ask()).rejects.toMatchObject({ kind: "fatal", message });
});

it("finds a program by a relative path, and none in this process's own environment", async () => {
  const { claude } = await claudeCode(() => "Hi.");
  vi.stubEnv("PATH", claude.folder);
  onTestFinished(() => vi.unstubAllEnvs());
  await expect(createModel(SPEC).check()).rejects.toThrow(/not found/);
  await createModel(SPEC, {
    claudeCode: { env: { WHETSTONE_CLAUDE_BIN: relative(".", claude.bin) } },
  }).check();
  expect(claude.checks).toHaveLength(1);
});

it("finds a missing sign-in without a model call", async () => {
  const { claude, model } = await claudeCode(() => "Hi.", { auth: "signed-out" });
  await expect(model.check()).rejects.toMatchObject({
    name: "InputError",
    message: expect.stringMatching(/not signed in.*claude auth login/),
  });
  expect(claude.calls).toEqual([]);
});

it.each([
  { auth: "signed-in" },
  { auth: "signed-out", apiKey: KEY },
  { auth: { stderr: "error: unknown option '--json'", exitCode: 1 } },
  { auth: { stdout: "Something new" } },
])("passes the check with %j", async (options) => {
  const { claude, model } = await claudeCode(() => "Hi.", options);
  await expect(model.check()).resolves.toBeUndefined();
  expect(claude.checks).toHaveLength(1);
});

it("refuses an address, and an id that could pass for a flag", () => {
  expect(() => createModel({ ...SPEC, baseUrl: "http://127.0.0.1:1" })).toThrow(/takes no address/);
  expect(() => createModel({ ...SPEC, modelId: "--help" })).toThrow(/not a Claude Code model/);
});
