import type {
  AccessDeniedException,
  ConverseRequest,
  ConverseResponse,
  ModelErrorException,
  ServiceQuotaExceededException,
  ServiceUnavailableException,
  ThrottlingException,
  ValidationException,
} from "@aws-sdk/client-bedrock-runtime";

import type { JsonResponse } from "../json-server";
import { type Format, REASONING, requiredBy, SIGNATURE, TOKENS, timesIn } from "./format";

/** The model is in the path. */
export type ConverseBody = Omit<ConverseRequest, "modelId">;

type Exception =
  | AccessDeniedException
  | ModelErrorException
  | ServiceQuotaExceededException
  | ServiceUnavailableException
  | ThrottlingException
  | ValidationException;

/** As in the SDK's schema of the service. */
const STATUSES: Record<Exception["name"], number> = {
  AccessDeniedException: 403,
  ModelErrorException: 424,
  ServiceQuotaExceededException: 400,
  ServiceUnavailableException: 503,
  ThrottlingException: 429,
  ValidationException: 400,
};

export const bedrockError = (name: Exception["name"], message: string): JsonResponse => ({
  status: STATUSES[name],
  headers: { "x-amzn-errortype": name },
  body: { message } satisfies Pick<Exception, "message">,
});

const ENDINGS = { normal: "end_turn", limit: "max_tokens", filter: "guardrail_intervened" } as const;

export const converse: Format<ConverseBody> = {
  read(body) {
    const blocks =
      body.messages?.flatMap(({ role, content = [] }) => content.map((block) => ({ role, block }))) ?? [];
    const tools = body.toolConfig?.tools?.flatMap(({ toolSpec }) => toolSpec ?? []) ?? [];
    const mustCallTool = body.toolConfig?.toolChoice?.any !== undefined;
    // The service passes these on to the model, so its types leave them open.
    const forModel = body.additionalModelRequestFields as {
      reasoningConfig?: { maxReasoningEffort: string };
    };
    return {
      system: body.system?.[0]?.text,
      said: blocks.flatMap(({ role, block }) => (role === "user" ? (block.text ?? []) : [])),
      tools: tools.map(({ name = "" }) => name),
      mustCallTool,
      reasoning: blocks.flatMap(({ block }) => block.reasoningContent?.reasoningText?.signature ?? []),
      results: blocks.flatMap(({ block }) => block.toolResult?.content?.[0]?.text ?? []),
      required: requiredBy(mustCallTool ? tools[0]?.inputSchema?.json : undefined),
      limit: body.inferenceConfig?.maxTokens,
      effort: forModel?.reasoningConfig?.maxReasoningEffort,
      cacheMarks: timesIn(body, "cachePoint"),
    };
  },
  reply: ({ text, ending, calls }): ConverseResponse => ({
    output: {
      message: {
        role: "assistant",
        content: [
          { reasoningContent: { reasoningText: { text: REASONING, signature: SIGNATURE } } },
          ...(text ? [{ text }] : []),
          ...calls.map(({ id, name, input }) => ({
            toolUse: { toolUseId: id, name, input: input as Record<string, string> },
          })),
        ],
      },
    },
    stopReason: calls.length > 0 ? "tool_use" : ENDINGS[ending],
    usage: {
      inputTokens: TOKENS.input - TOKENS.cacheRead - TOKENS.cacheWrite,
      cacheReadInputTokens: TOKENS.cacheRead,
      cacheWriteInputTokens: TOKENS.cacheWrite,
      outputTokens: TOKENS.output,
      totalTokens: TOKENS.input + TOKENS.output,
    },
    metrics: { latencyMs: 1 },
  }),
  errors: {
    rateLimit: bedrockError("ThrottlingException", "Too many tokens, please wait before trying again."),
    overloaded: bedrockError("ServiceUnavailableException", "Bedrock is unable to process your request."),
    tooLong: bedrockError("ValidationException", "Input is too long for requested model."),
    badKey: bedrockError(
      "AccessDeniedException",
      "Authentication failed: Please make sure your API Key is valid.",
    ),
    unknownModel: bedrockError("ValidationException", "The provided model identifier is invalid."),
  },
};
