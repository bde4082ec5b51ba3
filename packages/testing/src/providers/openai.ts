import type {
  ChatCompletion,
  ChatCompletionAssistantMessageParam,
  ChatCompletionCreateParamsNonStreaming,
  ChatCompletionMessageParam,
} from "openai/resources/chat/completions";
import type { Response, ResponseCreateParamsNonStreaming } from "openai/resources/responses/responses";
import type { ErrorObject } from "openai/resources/shared";

import type { JsonResponse } from "../json-server";
import { type Format, REASONING, requiredBy, SIGNATURE, TOKENS } from "./format";

export type ResponsesRequest = ResponseCreateParamsNonStreaming;

/** Compatible servers add this one key to OpenAI's format. */
type Reasoned = { reasoning_content?: string };

export type ChatRequest = Omit<ChatCompletionCreateParamsNonStreaming, "messages"> & {
  messages: (ChatCompletionMessageParam | (ChatCompletionAssistantMessageParam & Reasoned))[];
};

function error(status: number, code: string | null, message: string): JsonResponse {
  const type = status >= 500 ? "server_error" : "invalid_request_error";
  return { status, body: { error: { type, code, message, param: null } satisfies ErrorObject } };
}

const errors = {
  rateLimit: error(429, "rate_limit_exceeded", "Rate limit reached on tokens per min."),
  overloaded: error(503, null, "The engine is currently overloaded, please try again later."),
  tooLong: error(400, "context_length_exceeded", "Your input exceeds the context window of this model."),
  badKey: error(401, "invalid_api_key", "Incorrect API key provided."),
  unknownModel: error(404, "model_not_found", "The model does not exist."),
};

/** Azure's gateway answers these before OpenAI's service sees the request. */
export const AZURE_ERRORS = {
  rateLimit: error(
    429,
    "429",
    "Requests have exceeded token rate limit of your current OpenAI S0 pricing tier.",
  ),
  badKey: error(401, "401", "Access denied due to invalid subscription key or wrong API endpoint."),
  unknownModel: error(404, "DeploymentNotFound", "The API deployment for this resource does not exist."),
};

const INCOMPLETE = { normal: null, limit: "max_output_tokens", filter: "content_filter" } as const;

export const responses: Format<ResponsesRequest> = {
  read(body) {
    const items = Array.isArray(body.input) ? body.input : [];
    const textsOf = (...roles: string[]): string[] =>
      items
        .flatMap((item) =>
          "role" in item && "content" in item && roles.includes(item.role) ? [item.content] : [],
        )
        .flatMap((content) =>
          typeof content === "string" ? [content] : content.map((part) => ("text" in part ? part.text : "")),
        );
    const format = body.text?.format;
    return {
      system: textsOf("system", "developer")[0],
      said: textsOf("user"),
      tools: body.tools?.flatMap((tool) => (tool.type === "function" ? [tool.name] : [])) ?? [],
      mustCallTool: body.tool_choice === "required",
      reasoning: items.flatMap((item) => (item.type === "reasoning" ? (item.encrypted_content ?? []) : [])),
      results: items.flatMap((item) => (item.type === "function_call_output" ? [String(item.output)] : [])),
      required: requiredBy(format?.type === "json_schema" ? format.schema : undefined),
      limit: body.max_output_tokens,
      effort: body.reasoning?.effort,
      cacheMarks: 0,
    };
  },
  // The SDK makes `output_text` itself.
  reply({ text, ending, calls }): Omit<Response, "output_text"> {
    const reason = INCOMPLETE[ending];
    const status = reason ? "incomplete" : "completed";
    return {
      ...{ id: "resp_1", object: "response", created_at: 1, model: "gpt", status, error: null },
      ...{ instructions: null, metadata: null, temperature: 1, top_p: 1 },
      ...{ tools: [], tool_choice: "auto", parallel_tool_calls: true },
      incomplete_details: reason && { reason },
      output: [
        {
          ...{ type: "reasoning", id: "rs_1", encrypted_content: SIGNATURE },
          summary: [{ type: "summary_text", text: REASONING }],
        },
        {
          ...{ type: "message", id: "msg_1", role: "assistant", status },
          content: [{ type: "output_text", text, annotations: [] }],
        },
        ...calls.map(
          ({ id, name, input }) =>
            ({
              type: "function_call",
              id: `fc_${id}`,
              call_id: id,
              name,
              arguments: JSON.stringify(input),
            }) as const,
        ),
      ],
      usage: {
        input_tokens: TOKENS.input,
        input_tokens_details: { cached_tokens: TOKENS.cacheRead, cache_write_tokens: TOKENS.cacheWrite },
        output_tokens: TOKENS.output,
        output_tokens_details: { reasoning_tokens: TOKENS.reasoning },
        total_tokens: TOKENS.input + TOKENS.output,
      },
    };
  },
  errors,
};

const FINISHES = { normal: "stop", limit: "length", filter: "content_filter" } as const;

export const chat: Format<ChatRequest> = {
  read(body) {
    const textsOf = (role: string): string[] =>
      body.messages.filter((message) => message.role === role).map(({ content }) => String(content));
    const format = body.response_format;
    return {
      system: textsOf("system")[0],
      said: textsOf("user"),
      tools: body.tools?.flatMap((tool) => (tool.type === "function" ? [tool.function.name] : [])) ?? [],
      mustCallTool: body.tool_choice === "required",
      reasoning: body.messages.flatMap((message) => (message as Reasoned).reasoning_content ?? []),
      results: textsOf("tool"),
      required: requiredBy(format?.type === "json_schema" ? format.json_schema.schema : undefined),
      limit: body.max_tokens,
      effort: body.reasoning_effort,
      cacheMarks: 0,
    };
  },
  reply({ text, ending, calls }): ChatCompletion {
    const reasoned: Reasoned = { reasoning_content: REASONING };
    const tool_calls = calls.map(
      ({ id, name, input }) =>
        ({ type: "function", id, function: { name, arguments: JSON.stringify(input) } }) as const,
    );
    return {
      ...{ id: "chatcmpl-1", object: "chat.completion", created: 1, model: "local" },
      choices: [
        {
          ...{ index: 0, logprobs: null },
          message: { role: "assistant", content: text, refusal: null, tool_calls, ...reasoned },
          finish_reason: calls.length > 0 ? "tool_calls" : FINISHES[ending],
        },
      ],
      usage: {
        prompt_tokens: TOKENS.input,
        prompt_tokens_details: { cached_tokens: TOKENS.cacheRead },
        completion_tokens: TOKENS.output,
        completion_tokens_details: { reasoning_tokens: TOKENS.reasoning },
        total_tokens: TOKENS.input + TOKENS.output,
      },
    };
  },
  errors,
};
