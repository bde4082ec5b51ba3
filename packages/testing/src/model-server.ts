import { STATUS_CODES } from "node:http";

import { type JsonRequest, type JsonResponse, startJsonServer } from "./json-server";

export type ChatMessage = { role: string; content: string };

export type ChatRequest = Pick<JsonRequest, "body" | "headers"> & {
  model: string;
  system: string;
  /** The last user message. */
  user: string;
  /** Every message, the system prompt included. */
  messages: ChatMessage[];
  /** The names of the tools offered. */
  tools: string[];
};

/**
 * An answer, or a fault. Without a `body`, one is made from `text`: a completion, or an error from status 400
 * up. `load` adds one call of the `Skill` tool for each name.
 */
export type ChatResponse =
  string | (JsonResponse & { text?: string; load?: string[]; finishReason?: string });

export type ChatHandler = (request: ChatRequest) => ChatResponse | Promise<ChatResponse>;

export type ModelServer = {
  /** The base URL of a `compatible` model. It ends in `/v1`. */
  url: string;
  /** In order of arrival, failed ones included. */
  requests: ChatRequest[];
  close(): Promise<void>;
};

/** An OpenAI-compatible server on loopback. */
export async function startModelServer(handler: ChatHandler): Promise<ModelServer> {
  const requests: ChatRequest[] = [];
  const server = await startJsonServer(async ({ path, body, headers }) => {
    if (path !== "/v1/chat/completions") return { status: 404, body: { error: { message: "Not Found" } } };
    const messages = body.messages as ChatMessage[];
    const tools = (body.tools ?? []) as { function: { name: string } }[];
    const request = {
      model: String(body.model),
      system: messages.find(({ role }) => role === "system")?.content ?? "",
      user: messages.findLast(({ role }) => role === "user")?.content ?? "",
      messages,
      tools: tools.map((tool) => tool.function.name),
      body,
      headers,
    };
    requests.push(request);
    return toResponse(request, await handler(request));
  });
  return { url: `${server.origin}/v1`, requests, close: server.close };
}

function toResponse(request: ChatRequest, response: ChatResponse): JsonResponse {
  if (typeof response === "string") return toResponse(request, { text: response });
  const {
    text = "",
    load = [],
    finishReason = load.length > 0 ? "tool_calls" : "stop",
    status = 200,
  } = response;
  if (status >= 400) return { body: { error: { message: text || STATUS_CODES[status] } }, ...response };

  const prompt = request.messages.map(({ content }) => content).join("");
  const calls = load.map((skill, index) => ({
    id: `call_${index}`,
    type: "function",
    function: { name: "Skill", arguments: JSON.stringify({ skill }) },
  }));
  const message = { role: "assistant", content: text, ...(calls.length > 0 && { tool_calls: calls }) };
  const body = {
    object: "chat.completion",
    model: request.model,
    choices: [{ index: 0, message, finish_reason: finishReason }],
    usage: { prompt_tokens: Math.ceil(prompt.length / 4), completion_tokens: Math.ceil(text.length / 4) },
  };
  return { body, ...response };
}
