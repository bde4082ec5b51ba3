import { afterEach, expect, it, vi } from "vitest";

import { createModel } from "./create-model";
import { compatible, KEY } from "./testing/helpers";

afterEach(() => vi.unstubAllEnvs());

it("takes no key from the environment", async () => {
  for (const name of ["OPENAI_API_KEY", "ANTHROPIC_API_KEY", "WHETSTONE_MODEL_API_KEY"])
    vi.stubEnv(name, KEY);
  const { server, ask } = await compatible(() => "Hi.");
  await ask();
  expect(server.requests[0].headers).not.toHaveProperty("authorization");
  for (const name of ["openai", "anthropic"]) {
    expect(() => createModel({ provider: name, modelId: "m", apiKey: " ", baseUrl: server.url })).toThrow(
      /needs an API key/,
    );
  }
});

it("refuses a missing address, and a key that no header could carry", () => {
  const spec = { provider: "compatible", modelId: "m", apiKey: null, baseUrl: null };
  expect(() => createModel(spec)).toThrow(/needs its server's address/);
  expect(() => createModel({ ...spec, apiKey: "sk-1\nsk-2" })).toThrow(/line break/);
});

it("passes on a local server's reply whole, with its reasoning", async () => {
  const text = "<think>billing or login?</think>\n\nlogin";
  const { ask } = await compatible(() => text);
  expect(await ask()).toMatchObject({ text });
});

it("reports missing or impossible token counts as unknown", async () => {
  const choices = [{ message: { content: "Hi." } }];
  for (const usage of [undefined, { prompt_tokens: -1, completion_tokens: 1e12 }]) {
    const { ask } = await compatible(() => ({ body: { choices, usage } }));
    expect(await ask()).toEqual({ text: "Hi.", truncated: false, inputTokens: null, outputTokens: null });
  }
});
