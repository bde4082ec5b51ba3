import type { LanguageModelV3GenerateResult } from "@ai-sdk/provider";
import { type ModelReply, withoutReasoning } from "@whetstone/core";
import { z } from "zod";

import { AttemptFailure } from "./failure";
import { parseJson } from "./json";
import { probeText, SKILL_TOOL, skillNamedBy, unreadableCall } from "./skill-tool";
import { tokenCount, tokensOf } from "./usage";

/** How gateways and local servers say, inside a 200, that generation broke off. */
const BROKE_OFF = /^(error|abort|insufficient_system_resource|malformed_model_output|other)$/i;

/** Finish reasons that mean a refusal. Gateways pass on those of the provider behind them. */
const REFUSED =
  /^(content_filter|refusal|guardrail|sensitive|safety|recitation|blocklist|prohibited_content|spii|language|model_armor)/i;

/** The parts of a chat completion that we read ourselves, because the SDK drops them or rejects a partial reply. */
const completionSchema = z.object({
  choices: z.array(
    z.object({
      finish_reason: z.string().nullish(),
      message: z.object({ refusal: z.string().nullish() }).nullish(),
    }),
  ),
  usage: z
    .object({ prompt_tokens: z.number().optional(), completion_tokens: z.number().optional() })
    .nullish(),
});

/** A guardrail of Bedrock's puts its own words in the place of Claude's answer, and says so only here. */
const guardedSchema = z.object({ "amazon-bedrock-guardrailAction": z.literal("INTERVENED") });
const isGuarded = (body: unknown): boolean => guardedSchema.safeParse(body).success;

/** A filter may leave a completion with no message, which the SDK cannot read. Null for any other body. */
export function filteredCompletion(body: unknown): ModelReply | null {
  const { choices, usage } = completionSchema.safeParse(body).data ?? {};
  if (!REFUSED.test(choices?.[0]?.finish_reason ?? "") && !isGuarded(body)) return null;
  const [inputTokens, outputTokens] = [
    tokenCount(usage?.prompt_tokens),
    tokenCount(usage?.completion_tokens),
  ];
  return { text: "", truncated: false, refused: true, inputTokens, outputTokens };
}

/** The answer in a result. Throws an `AttemptFailure` when the model did not get to give one. */
export function toReply(result: LanguageModelV3GenerateResult): ModelReply {
  const { unified, raw = "" } = result.finishReason;
  const text = result.content.map((part) => (part.type === "text" ? part.text : "")).join("");
  const truncated = unified === "length" || raw === "model_context_window_exceeded";
  const reply = { text, truncated, ...tokensOf(result) };
  const body = result.response?.body;
  const choice = completionSchema.safeParse(body).data?.choices[0];
  if (unified === "content-filter" || REFUSED.test(raw) || choice?.message?.refusal || isGuarded(body)) {
    return { ...reply, refused: true };
  }
  // A gateway whose provider died sends no text, no tokens and a null finish reason, which is a failure and not an answer.
  // A simple server leaves the finish reason out of every reply, and its empty reply is the model's own.
  const omitsReason = choice !== undefined && choice.finish_reason === undefined;
  const neverBegan = unified === "other" && raw === "" && result.content.length === 0 && !reply.outputTokens;
  if (unified === "error" || BROKE_OFF.test(raw) || (neverBegan && !omitsReason)) {
    const what = "did not finish its answer";
    throw new AttemptFailure({ kind: "transient", what, reason: raw, next: "Try again later." });
  }
  return reply;
}

/** A local server leaves its chat template's markup in the text when it cannot parse a call. */
const UNPARSED_CALL = /(<tool_call>|\[TOOL_CALLS\]|<\|python_tag\|>|<function=)[\s\S]{0,80}\bSkill\b/;

/** Throws an `AttemptFailure` when the model may have loaded a skill, but the call cannot be read. */
export function toProbeReply(result: LanguageModelV3GenerateResult): ModelReply {
  const { unified, raw = "" } = result.finishReason;
  if (/^malformed_(function_call|tool_use)$/i.test(raw)) throw unreadableCall(raw);
  const reply = toReply(result);
  const text = withoutReasoning(reply.text).trimStart();
  if (reply.refused) return { ...reply, text, loaded: [] };
  const calls = result.content.filter((part) => part.type === "tool-call");
  if (calls.length === 0 && (unified === "tool-calls" || UNPARSED_CALL.test(text)))
    throw unreadableCall(text);
  const loaded = calls
    .filter(({ toolName }) => toolName === SKILL_TOOL.name)
    .map(({ input }) => skillNamedBy(parseJson(input) ?? input));
  const tools = calls.map(({ toolName }) => toolName);
  return { ...reply, text: probeText(text, tools), loaded };
}
