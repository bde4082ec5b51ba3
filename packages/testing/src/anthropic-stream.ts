import { randomUUID } from "node:crypto";

import type { JsonResponse } from "./json-server";

type Block = string | { name: string; input: unknown };

/** A streamed reply of Anthropic's Messages API: a string is text, and anything else a tool call. */
export function streamed(...blocks: Block[]): JsonResponse {
  const usage = { input_tokens: 11, cache_read_input_tokens: 100, output_tokens: 7 };
  const stop_reason = blocks.every((block) => typeof block === "string") ? "end_turn" : "tool_use";
  const message = { id: randomUUID(), type: "message", role: "assistant", model: "mock", content: [], usage };
  const events = [
    { type: "message_start", message },
    ...blocks.flatMap((block, index) => {
      const [content_block, delta] =
        typeof block === "string"
          ? [
              { type: "text", text: "" },
              { type: "text_delta", text: block },
            ]
          : [
              { type: "tool_use", id: `toolu_${randomUUID()}`, name: block.name, input: {} },
              { type: "input_json_delta", partial_json: JSON.stringify(block.input) },
            ];
      return [
        { type: "content_block_start", index, content_block },
        { type: "content_block_delta", index, delta },
        { type: "content_block_stop", index },
      ];
    }),
    { type: "message_delta", delta: { stop_reason }, usage },
    { type: "message_stop" },
  ];
  return {
    headers: { "content-type": "text/event-stream" },
    body: events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(""),
  };
}
