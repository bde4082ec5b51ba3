import type { Message, ModelReply } from "@whetstone/core";
import { scriptedAgent } from "@whetstone/testing";
import { expect, it } from "vitest";

import { compatible } from "./testing/helpers";

const tools = [
  {
    name: "Bash",
    description: "Runs a command.",
    inputSchema: { type: "object", properties: { command: { type: "string" } }, required: ["command"] },
  },
];

/** The conversation after `reply`, with each of its calls answered. */
function after({ text, calls = [], carried }: ModelReply, earlier?: Message[]): Message[] {
  return [
    ...(earlier ?? [{ role: "user", content: "Hello?" }]),
    { role: "assistant", content: text, calls, carried },
    ...calls.map(({ id, name }, index) => ({
      role: "tool" as const,
      content: `result ${index}`,
      callId: id,
      name,
      failed: name === "",
    })),
  ];
}

it("passes on a model's calls, and sends their results back", async () => {
  const { ask, server } = await compatible(
    scriptedAgent([{ name: "Bash", input: { command: "ls" } }, ({ results }) => `I saw ${results[0]}.`]),
  );

  const first = await ask({ tools });
  const second = await ask({ tools, messages: after(first) });

  expect(first.calls).toEqual([{ id: "call_0_0", name: "Bash", input: '{"command":"ls"}' }]);
  expect(second).toMatchObject({ text: "I saw result 0.", calls: [] });
  expect(server.requests[1]).toMatchObject({ tools: ["Bash"], turn: 1 });
});
