import {
  APICallError,
  InvalidResponseDataError,
  type LanguageModelV3,
  type LanguageModelV3CallOptions,
} from "@ai-sdk/provider";
import type { ModelReply, ModelRequest } from "@whetstone/core";
import { readErrorBody } from "./error-body";
import { AttemptFailure, type Failure } from "./failure";
import { httpFailure } from "./http-failure";
import { parseJson } from "./json";
import { promptOf } from "./prompt";
import { filteredCompletion, toProbeReply, toReply } from "./reply";
import type { ProviderOptions } from "./sdk";
import { SKILL_TOOL } from "./skill-tool";
import { assertTemperatureSent, asTemperatureFailure } from "./temperature";
import { asToolsFailure } from "./tools-refused";
import { toTurnReply, turnFor } from "./turn-reply";
import { withinTime } from "./within-time";

/** The reply to a blocked prompt. Its input tokens are unknown: a provider may bill them, but reports no count. */
const BLOCKED: ModelReply = { text: "", truncated: false, refused: true, inputTokens: null, outputTokens: 0 };

export type SdkModel = Pick<LanguageModelV3, "modelId" | "doGenerate">;

/** Makes one request, under its time-out. Throws an `AttemptFailure`. */
export function attempt(
  model: SdkModel,
  options: ProviderOptions,
  request: ModelRequest,
  signal: AbortSignal,
): Promise<ModelReply> {
  return withinTime(request.timeoutMs, signal, async (limit) => {
    try {
      const result = await model.doGenerate({
        ...callOptions(request),
        ...options(request, model.modelId),
        abortSignal: limit.signal,
      });
      assertTemperatureSent(result, request);
      if (request.tools) return toTurnReply(result, request);
      return (request.skills ? toProbeReply : toReply)(result);
    } catch (error) {
      const failure = error instanceof AttemptFailure ? error.failure : unreadable(error);
      const refusal = failure.refused ? BLOCKED : filteredCompletion(parseJson(receivedText(error)));
      if (refusal) return request.skills ? { ...refusal, loaded: [] } : refusal;
      const turn = request.tools && turnFor(failure, request);
      if (turn) return turn;
      // A failure that the transport did not report came after a 200, so the request may be billed.
      const lost = failure.lost ?? true;
      const explained = asToolsFailure(asTemperatureFailure(failure, request), request);
      throw limit.interruption(lost) ?? new AttemptFailure({ ...explained, lost });
    }
  });
}

function callOptions(request: ModelRequest): LanguageModelV3CallOptions {
  const { replySchema, skills, tools, maxOutputTokens, temperature } = request;
  return {
    maxOutputTokens,
    temperature,
    prompt: promptOf(request),
    responseFormat: replySchema && { type: "json", name: "reply", schema: replySchema },
    tools: skills ? [SKILL_TOOL] : tools?.map((tool) => ({ type: "function", ...tool })),
  };
}

/** The body of the reply on which the SDK failed. */
function receivedText(error: unknown): string {
  const received: unknown = APICallError.isInstance(error)
    ? error.responseBody
    : InvalidResponseDataError.isInstance(error) && error.data;
  return typeof received === "string" ? received : JSON.stringify(received ?? null);
}

/** The transport lets only 2xx replies through, so the SDK fails on one that it cannot read. */
function unreadable(error: unknown): Failure {
  const text = receivedText(error);
  // A gateway that has already sent its 200 reports a later failure in the body.
  const body = readErrorBody(text);
  if (body?.status) return { ...httpFailure(body.status, {}, text), lost: body.status >= 500 };
  return {
    kind: "transient",
    refused: body ? httpFailure(400, {}, text).refused : undefined,
    what: "sent a reply that could not be read",
    reason: body?.message ?? (error instanceof Error ? error.message : String(error)),
    next: "Check the address, or try again later.",
  };
}
