import { expect, it } from "vitest";

import { compatible, provider, watching } from "./testing/helpers";

const CLAUDE = {
  ...{ id: "m", type: "message", role: "assistant", stop_reason: "end_turn" },
  content: [{ type: "text", text: "Hi." }],
  usage: { input_tokens: 5, output_tokens: 2 },
};
const OPENAI = {
  ...{ id: "r", created_at: 1, model: "m", usage: { input_tokens: 5, output_tokens: 2 } },
  output: [
    {
      type: "message",
      role: "assistant",
      id: "m",
      content: [{ type: "output_text", text: "Hi.", annotations: [] }],
    },
  ],
};

it("sends a temperature of 0, and none when there is none", async () => {
  const { server, ask } = await compatible(() => "Hi.");
  await ask({ temperature: 0 });
  await ask();
  expect(server.requests.map(({ body }) => body.temperature)).toEqual([0, undefined]);
});

it.each([
  ["openai", "o3", OPENAI, 0.2],
  ["anthropic", "claude-haiku-4-5", CLAUDE, 1.5],
])(
  "stops when the SDK drops or lowers the temperature of %s/%s",
  async (name, modelId, body, temperature) => {
    const { ask } = await provider(name, { body }, modelId);
    const { watch, events } = watching();
    await expect(ask({ temperature }, undefined, watch)).rejects.toMatchObject({
      kind: "fatal",
      message: expect.stringContaining(`does not take a temperature of ${temperature} for this model`),
    });
    // The provider answered, and will bill for that.
    expect(events).toEqual(["sending", "dropped"]);
    expect(await ask()).toMatchObject({ text: "Hi." });
  },
);

it("stops when the server refuses the temperature, but not when it quotes a case about temperatures", async () => {
  const refusing = await compatible(() => ({
    status: 400,
    text: "Unsupported value: 'temperature' does not support 0.",
  }));
  await expect(refusing.ask({ temperature: 0 })).rejects.toMatchObject({ kind: "fatal" });
  const quoting = await compatible(() => ({
    status: 400,
    text: 'Bad request: {"content":"What is the temperature?"}',
  }));
  await expect(quoting.ask({ temperature: 0 })).rejects.toMatchObject({ kind: "rejected" });
});
