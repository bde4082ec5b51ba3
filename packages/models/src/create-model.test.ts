import { startModelServer } from "@whetstone/testing";
import { expect, it, onTestFinished } from "vitest";

import { createModel } from "./create-model";
import { asker, KEY } from "./testing/helpers";

it.each([
  [KEY, "[key]"],
  ["ollama", "ollama"],
])("gives the key %s, when an answer repeats it, as %s", async (apiKey, shown) => {
  const server = await startModelServer(() => ({ text: `Sent with ${apiKey}.`, load: [apiKey] }));
  onTestFinished(server.close);
  const ask = asker(createModel({ provider: "compatible", modelId: "m", apiKey, baseUrl: server.url }));
  expect(await ask({ skills: [] })).toMatchObject({ text: `Sent with ${shown}.`, loaded: [shown] });
});
