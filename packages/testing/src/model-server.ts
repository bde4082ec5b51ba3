import { STATUS_CODES } from "node:http";

import { type JsonRequest, type JsonResponse, type Keeping, startJsonServer } from "./json-server";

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
  /** How many turns the assistant has had so far. It is 0 in an episode's first request. */
  turn: number;
  /** The text of every tool result so far, in order. */
  results: string[];
};

/** A string `input` is sent as it is, so it can be malformed. */
export type ChatCall = { name: string; input: Record<string, unknown> | string; id?: string };

/**
 * An answer, or a fault. Without a `body`, one is made from `text`: a completion, or an error from status 400
 * up. `load` adds one call of the `Skill` tool for each name.
 */
export type ChatResponse =
  string | (JsonResponse & { text?: string; load?: string[]; calls?: ChatCall[]; finishReason?: string });

export type ChatHandler = (request: ChatRequest) => ChatResponse | Promise<ChatResponse>;

export type ModelServer = {
  /** The base URL of a `compatible` model. It ends in `/v1`. */
  url: string;
  /** In order of arrival, failed ones included. */
  requests: ChatRequest[];
  close(): Promise<void>;
};

/** An OpenAI-compatible server on loopback. */
export async function startModelServer(
  handler: ChatHandler,
  { keepsRequests = true }: Keeping = {},
): Promise<ModelServer> {
  const requests: ChatRequest[] = [];
  const server = await startJsonServer(
    async ({ path, body, headers }) => {
      if (path !== "/v1/chat/completions") return { status: 404, body: { error: { message: "Not Found" } } };
      // A message that only calls tools has null for its content.
      const messages = (body.messages as ChatMessage[]).map((sent) => ({
        ...sent,
        content: sent.content ?? "",
      }));
      const tools = (body.tools ?? []) as { function: { name: string } }[];
      const request = {
        model: String(body.model),
        system: messages.find(({ role }) => role === "system")?.content ?? "",
        user: messages.findLast(({ role }) => role === "user")?.content ?? "",
        messages,
        tools: tools.map((tool) => tool.function.name),
        turn: messages.filter(({ role }) => role === "assistant").length,
        results: messages.filter(({ role }) => role === "tool").map(({ content }) => content),
        body,
        headers,
      };
      if (keepsRequests) requests.push(request);
      return toResponse(request, await handler(request));
    },
    { keepsRequests: false },
  );
  return { url: `${server.origin}/v1`, requests, close: server.close };
}

function toResponse(request: ChatRequest, response: ChatResponse): JsonResponse {
  if (typeof response === "string") return toResponse(request, { text: response });
  const { text = "", load = [], status = 200 } = response;
  const made: ChatCall[] = response.calls ?? load.map((skill) => ({ name: "Skill", input: { skill } }));
  const { finishReason = made.length > 0 ? "tool_calls" : "stop" } = response;
  if (status >= 400) return { body: { error: { message: text || STATUS_CODES[status] } }, ...response };

  const prompt = request.messages.map(({ content }) => content).join("");
  const calls = made.map(({ name, input, id }, index) => ({
    id: id ?? `call_${request.turn}_${index}`,
    type: "function",
    function: { name, arguments: typeof input === "string" ? input : JSON.stringify(input) },
  }));
  const message = { role: "assistant", content: text, ...(calls.length > 0 && { tool_calls: calls }) };
  const [read, written] = [Math.ceil(prompt.length / 4), Math.ceil(text.length / 4)];
  const body = {
    object: "chat.completion",
    model: request.model,
    choices: [{ index: 0, message, finish_reason: finishReason }],
    usage: { prompt_tokens: read, completion_tokens: written, total_tokens: read + written },
  };
  return { body, ...response };
}
