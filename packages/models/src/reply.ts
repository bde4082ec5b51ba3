import type { LanguageModelV3GenerateResult } from "@ai-sdk/provider";
import type { ModelReply } from "@whetstone/core";

import { AttemptFailure } from "./failure";
import { parseJson } from "./json";
import { SKILL_TOOL, skillNamedBy, unreadableCall } from "./skill-tool";

/** How gateways and local servers say, inside a 200, that generation broke off. */
const BROKE_OFF = /^(error|abort|insufficient_system_resource|other)$/i;

/** The answer in a result. Throws an `AttemptFailure` when the model did not get to give one. */
export function toReply(result: LanguageModelV3GenerateResult, inlineReasoning: boolean): ModelReply {
  const { unified, raw } = result.finishReason;
  const text = result.content.map((part) => (part.type === "text" ? part.text : "")).join("");
  if (unified === "content-filter") {
    const next = "Check the case and the skill against the provider's content rules.";
    throw new AttemptFailure({ kind: "rejected", what: "blocked the answer", reason: text || raw, next });
  }
  const saidNothing = unified === "other" && raw === undefined && text === "";
  if (unified === "error" || BROKE_OFF.test(raw ?? "") || saidNothing) {
    const what = "did not finish its answer";
    throw new AttemptFailure({ kind: "transient", what, reason: raw, next: "Try again later." });
  }
  const cacheReadTokens = tokenCount(result.usage.inputTokens.cacheRead);
  const cacheWriteTokens = tokenCount(result.usage.inputTokens.cacheWrite);
  return {
    text: inlineReasoning ? withoutReasoning(text) : text,
    truncated: unified === "length",
    inputTokens: tokenCount(result.usage.inputTokens.total),
    outputTokens: tokenCount(result.usage.outputTokens.total),
    ...(cacheReadTokens ? { cacheReadTokens } : {}),
    ...(cacheWriteTokens ? { cacheWriteTokens } : {}),
  };
}

/** A local server leaves its chat template's markup in the text when it cannot parse a call. */
const UNPARSED_CALL = /(<tool_call>|\[TOOL_CALLS\]|<\|python_tag\|>|<function=)[\s\S]{0,80}\bSkill\b/;

/** `loaded` is empty only when the model had its say and loaded nothing. */
export function toProbeReply(result: LanguageModelV3GenerateResult, inlineReasoning: boolean): ModelReply {
  const { unified, raw } = result.finishReason;
  if (raw === "MALFORMED_FUNCTION_CALL") throw unreadableCall(raw);
  const reply = toReply(result, inlineReasoning);
  const calls = result.content.filter((part) => part.type === "tool-call");
  if (calls.length === 0) {
    if (unified === "tool-calls" || UNPARSED_CALL.test(reply.text)) throw unreadableCall(reply.text);
    if (reply.truncated && reply.text.trim() === "") {
      const what = "reached its token limit before it answered";
      throw new AttemptFailure({ kind: "rejected", what, next: "Raise the limit on the server." });
    }
  }
  const loaded = calls
    .filter(({ toolName }) => toolName === SKILL_TOOL.name)
    .map(({ input }) => skillNamedBy(parseJson(input) ?? input));
  return { ...reply, loaded };
}

function withoutReasoning(text: string): string {
  const opened = text.trimStart().startsWith("<think>");
  // Some chat templates write the opening tag themselves, so the reply has only the closing one.
  const closing = (opened ? /<\/think>/ : /^<\/think>$/m).exec(text);
  if (closing === null) return opened ? "" : text;
  if (!opened && text.slice(0, closing.index).includes("<think>")) return text;
  return text.slice(closing.index + closing[0].length).trimStart();
}

/** A count that is not a small whole number is unknown, and must not break the row that stores it. */
export function tokenCount(count: number | undefined): number | null {
  return count !== undefined && Number.isInteger(count) && count >= 0 && count < 2 ** 31 ? count : null;
}
