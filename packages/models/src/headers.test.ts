import { startJsonServer, startModelServer } from "@whetstone/testing";
import { expect, it, onTestFinished } from "vitest";

import { createModel } from "./create-model";
import { asker, says } from "./testing/helpers";

const TOKEN = "gw-0123456789abcdefgh";

async function gateway(handler, headers: Record<string, string>) {
  const server = await startModelServer(handler);
  onTestFinished(server.close);
  const spec = {
    provider: "compatible",
    modelId: "m",
    apiKey: "a-key",
    baseUrl: server.url,
    headers,
  } as const;
  return { server, ask: asker(createModel(spec)) };
}

it.each(["anthropic", "openai", "google"] as const)(
  "sends no empty key to a gateway for %s",
  async (provider) => {
    const server = await startJsonServer(() => ({ status: 401 }));
    onTestFinished(server.close);
    const spec = {
      provider,
      modelId: "m",
      apiKey: null,
      baseUrl: server.origin,
      headers: { "X-Pass": TOKEN },
    };
    await expect(asker(createModel(spec))()).rejects.toThrow("HTTP 401");
    const [{ headers }] = server.requests;
    expect(headers["x-pass"]).toBe(TOKEN);
    expect(Object.keys(headers).filter((name) => /authorization|key/.test(name))).toEqual([]);
    expect(() => createModel({ ...spec, baseUrl: null })).toThrow("needs an API key");
  },
);

it("replaces the key's header, and hides values in an error", async () => {
  const { server, ask } = await gateway(
    () => ({ status: 403, text: `Neither ${TOKEN} nor team 7 may ask 77 times.` }),
    {
      AUTHORIZATION: `Bearer ${TOKEN}`,
      "X-Team": "7",
    },
  );
  await expect(ask()).rejects.toThrow("Neither [header] nor team [header] may ask 77 times.");
  expect(server.requests[0].headers.authorization).toBe(`Bearer ${TOKEN}`);
});

it("hides a long value in an answer, unless the prompt has it too", async () => {
  const { ask } = await gateway(() => `billing ${TOKEN}`, { "X-Pass": TOKEN, "X-Team": "billing" });
  expect((await ask()).text).toBe("billing [header]");
  expect((await ask(says(`Repeat ${TOKEN}`))).text).toBe(`billing ${TOKEN}`);
});

it("sends no header after a redirect", async () => {
  const other = await gateway(() => "Hi.", {});
  const location = `${other.server.url}/chat/completions`;
  const { ask } = await gateway(() => ({ status: 307, headers: { location } }), { "X-Pass": TOKEN });
  await expect(ask()).rejects.toThrow("sent a redirect");
  expect(other.server.requests).toEqual([]);
});

it.each([
  [{ [`Bearer ${TOKEN}`]: "x" }, "name holds a character"],
  [{ Host: TOKEN }, "sets the header Host itself"],
  [{ "X-Pass": " " }, "has no value"],
  [{ "X-Pass": `${TOKEN}\r\nX-Other: 1` }, "line break"],
])("refuses %j without repeating the secret", async (headers, words) => {
  await expect(gateway(() => "", headers)).rejects.toThrow(new RegExp(`^(?!.*${TOKEN}).*${words}`));
});
