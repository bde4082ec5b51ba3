import type { Message, MessageCreateParamsNonStreaming } from "@anthropic-ai/sdk/resources/messages";
import type { ErrorObject, ErrorResponse } from "@anthropic-ai/sdk/resources/shared";

import type { JsonResponse } from "../json-server";
import { type Format, REASONING, requiredBy, SIGNATURE, TOKENS, timesIn } from "./format";

export type MessagesRequest = MessageCreateParamsNonStreaming;

/** Bedrock and Vertex have the model in the path, and the version in the body. */
export type HostedMessagesRequest = Omit<MessagesRequest, "model"> & {
  anthropic_version: "bedrock-2023-05-31" | "vertex-2023-10-16";
  anthropic_beta?: string[];
};

const ENDINGS = { normal: "end_turn", limit: "max_tokens", filter: "refusal" } as const;

const error = (status: number, cause: ErrorObject): JsonResponse => ({
  status,
  body: { type: "error", error: cause, request_id: "req_1" } satisfies ErrorResponse,
});

export const messages: Format<Omit<MessagesRequest, "model">> = {
  read(body) {
    const blocks = body.messages.flatMap(({ role, content }) =>
      typeof content === "string" ? [] : content.map((block) => ({ role, ...block })),
    );
    const tools = body.tools?.flatMap((tool) => ("input_schema" in tool ? [tool] : [])) ?? [];
    const mustCallTool = ["any", "tool"].includes(body.tool_choice?.type ?? "");
    return {
      system: typeof body.system === "string" ? body.system : body.system?.[0]?.text,
      said: blocks.flatMap((block) => (block.type === "text" && block.role === "user" ? [block.text] : [])),
      tools: tools.map(({ name }) => name),
      mustCallTool,
      reasoning: blocks.flatMap((block) => (block.type === "thinking" ? [block.signature] : [])),
      results: blocks.flatMap((block) => (block.type === "tool_result" ? [String(block.content)] : [])),
      required: requiredBy(mustCallTool ? tools[0]?.input_schema : body.output_config?.format?.schema),
      limit: body.max_tokens,
      effort: body.thinking && body.output_config?.effort,
      cacheMarks: timesIn(body, "cache_control"),
    };
  },
  reply: ({ text, ending, calls }): Message => ({
    ...{ id: "msg_1", type: "message", role: "assistant", model: "claude" },
    ...{ container: null, diagnostics: null, stop_details: null, stop_sequence: null },
    content: [
      { type: "thinking", thinking: REASONING, signature: SIGNATURE },
      ...(text ? [{ type: "text", text, citations: null } as const] : []),
      ...calls.map((call) => ({ type: "tool_use", caller: { type: "direct" }, ...call }) as const),
    ],
    stop_reason: calls.length > 0 ? "tool_use" : ENDINGS[ending],
    usage: {
      input_tokens: TOKENS.input - TOKENS.cacheRead - TOKENS.cacheWrite,
      cache_read_input_tokens: TOKENS.cacheRead,
      cache_creation_input_tokens: TOKENS.cacheWrite,
      output_tokens: TOKENS.output,
      ...{ cache_creation: null, inference_geo: null, output_tokens_details: null },
      ...{ server_tool_use: null, service_tier: null, speed: null },
    },
  }),
  errors: {
    rateLimit: error(429, {
      type: "rate_limit_error",
      message: "This request would exceed your rate limit.",
    }),
    overloaded: error(529, { type: "overloaded_error", message: "Overloaded" }),
    tooLong: error(400, {
      type: "invalid_request_error",
      message: "prompt is too long: 201000 tokens > 200000 maximum",
    }),
    badKey: error(401, { type: "authentication_error", message: "invalid x-api-key" }),
    unknownModel: error(404, { type: "not_found_error", message: "model: claude-none" }),
  },
};
