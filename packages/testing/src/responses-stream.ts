import { randomUUID } from "node:crypto";

import type { JsonResponse } from "./json-server";

/** A string is a message. A call with text for its input is one of a free-form tool, such as `apply_patch`. */
type Output = string | { name: string; input: unknown };

function itemOf(output: Output): unknown {
  if (typeof output === "string") {
    return { type: "message", role: "assistant", content: [{ type: "output_text", text: output }] };
  }
  const { name, input } = output;
  const call = { name, call_id: randomUUID() };
  return typeof input === "string"
    ? { ...call, type: "custom_tool_call", input }
    : { ...call, type: "function_call", arguments: JSON.stringify(input) };
}

/** A streamed reply of OpenAI's Responses API. */
export function streamedResponse(...outputs: Output[]): JsonResponse {
  const id = randomUUID();
  const usage = {
    input_tokens: 111,
    input_tokens_details: { cached_tokens: 100 },
    output_tokens: 7,
    total_tokens: 118,
  };
  const events = [
    { type: "response.created", response: { id } },
    ...outputs.map((output) => ({ type: "response.output_item.done", item: itemOf(output) })),
    { type: "response.completed", response: { id, usage } },
  ];
  return {
    headers: { "content-type": "text/event-stream" },
    body: events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(""),
  };
}
