import type {
  Content,
  GenerateContentResponse,
  GenerationConfig,
  GoogleRpcStatus,
  Tool,
  ToolConfig,
} from "@google/genai";

import type { JsonResponse } from "../json-server";
import { type Format, REASONING, requiredBy, SIGNATURE, TOKENS } from "./format";

/** An SDK's type as it is on the wire, where an enum is its name in either case. */
type Wire<T> = unknown extends T
  ? T
  : T extends string
    ? `${T}` | Lowercase<`${T}`>
    : T extends object
      ? { [Key in keyof T]: Wire<T[Key]> }
      : T;

/** The SDK has a type for each part of the request, and none for the whole. */
export type GeminiRequest = Wire<{
  contents: Content[];
  systemInstruction?: Content;
  generationConfig?: GenerationConfig;
  tools?: Tool[];
  toolConfig?: ToolConfig;
}>;

const ENDINGS = { normal: "STOP", limit: "MAX_TOKENS", filter: "SAFETY" } as const;

function error(code: number, status: string, message: string): JsonResponse {
  const cause: GoogleRpcStatus = { code, message };
  return { status: code, body: { error: { ...cause, status } } };
}

export const VERTEX_ERRORS = {
  rateLimit: error(
    429,
    "RESOURCE_EXHAUSTED",
    "Quota exceeded for aiplatform.googleapis.com/online_prediction_requests_per_base_model. Please submit a quota increase request.",
  ),
  badKey: error(401, "UNAUTHENTICATED", "Request had invalid authentication credentials."),
  unknownModel: error(
    404,
    "NOT_FOUND",
    "Publisher Model was not found or your project does not have access to it.",
  ),
};

export const gemini: Format<GeminiRequest> = {
  read({ contents, systemInstruction, generationConfig: config, tools = [], toolConfig }) {
    const parts = contents.flatMap(({ role, parts = [] }) => parts.map((part) => ({ role, ...part })));
    return {
      system: systemInstruction?.parts?.[0]?.text,
      said: parts.flatMap(({ role, text }) => (role === "user" ? (text ?? []) : [])),
      tools: tools.flatMap(({ functionDeclarations = [] }) =>
        functionDeclarations.map(({ name = "" }) => name),
      ),
      mustCallTool: toolConfig?.functionCallingConfig?.mode === "ANY",
      reasoning: parts.flatMap(({ thoughtSignature }) => thoughtSignature ?? []),
      results: parts.flatMap(({ functionResponse }) =>
        functionResponse ? [String(functionResponse.response?.content)] : [],
      ),
      required: requiredBy(config?.responseSchema ?? config?.responseJsonSchema),
      limit: config?.maxOutputTokens,
      effort: config?.thinkingConfig?.thinkingLevel,
      cacheMarks: 0,
    };
  },
  reply: ({ text, ending, calls }): Wire<Pick<GenerateContentResponse, "candidates" | "usageMetadata">> => ({
    candidates: [
      {
        content: {
          role: "model",
          parts: [
            { text: REASONING, thought: true },
            { text },
            // Only the first call of a turn is signed.
            ...calls.map(({ name, input }, index) => ({
              functionCall: { name, args: input },
              thoughtSignature: index === 0 ? SIGNATURE : undefined,
            })),
          ],
        },
        finishReason: ENDINGS[ending],
      },
    ],
    usageMetadata: {
      promptTokenCount: TOKENS.input,
      cachedContentTokenCount: TOKENS.cacheRead,
      candidatesTokenCount: TOKENS.output - TOKENS.reasoning,
      thoughtsTokenCount: TOKENS.reasoning,
      totalTokenCount: TOKENS.input + TOKENS.output,
    },
  }),
  errors: {
    rateLimit: error(429, "RESOURCE_EXHAUSTED", "You exceeded your current quota, please check your plan."),
    overloaded: error(503, "UNAVAILABLE", "The model is overloaded. Please try again later."),
    tooLong: error(
      400,
      "INVALID_ARGUMENT",
      "The input token count (1200000) exceeds the maximum number of tokens allowed (1048576).",
    ),
    badKey: error(400, "INVALID_ARGUMENT", "API key not valid. Please pass a valid API key."),
    unknownModel: error(404, "NOT_FOUND", "models/none is not found for API version v1beta."),
  },
};
