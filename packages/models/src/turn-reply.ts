import type { LanguageModelV3GenerateResult } from "@ai-sdk/provider";
import {
  hashOf,
  type Message,
  type ModelReply,
  type ModelRequest,
  type ToolCall,
  withoutReasoning,
} from "@whetstone/core";

import { carriedBy } from "./carried";
import type { Failure } from "./failure";
import { toReply } from "./reply";
import { tokensOf } from "./usage";

/** How Gemini and Bedrock say that the model tried to call a tool, and that they could not pass the call on. */
const BAD_CALL = /^(MALFORMED_FUNCTION_CALL|UNEXPECTED_TOOL_CALL|malformed_tool_use)$/;

/** A local server leaves its chat template's markup in the text when it cannot parse a call. */
const UNPARSED_CALL =
  /<tool_call>\s*(\{|<function=|\w+\s*<arg_key>)|\[TOOL_CALLS\]\s*[[\w]|<\|python_tag\|>\s*[{\w]|^\s*<function=\w+>/m;
const QUOTED_CODE = /```[\s\S]*?```|`[^`\n]+`/g;

/** Bedrock, Groq, Ollama and llama.cpp answer with an error status when they cannot parse the model's call. */
const PARSE_ERROR =
  /^(failed to call a function|tool call validation failed|error parsing tool call|model produced invalid sequence as part of tooluse|failed to parse (tool call|input at pos))/i;

/** One turn of an agent. A call that the model got wrong is still a call, which the agent answers with an error. */
export function toTurnReply(result: LanguageModelV3GenerateResult, { messages }: ModelRequest): ModelReply {
  const { unified, raw = "" } = result.finishReason;
  const text = result.content.map((part) => (part.type === "text" ? part.text : "")).join("");
  const reply = BAD_CALL.test(raw) ? { text, truncated: false, ...tokensOf(result) } : toReply(result);
  if ("refused" in reply) return { ...reply, calls: [] };

  const calls = result.content
    .filter((part) => part.type === "tool-call")
    .map(({ toolCallId, toolName, input }) => ({
      id: toolCallId,
      name: toolName,
      input: input.trim() === "" ? "{}" : input,
    }));
  if (calls.length === 0) {
    const said = withoutReasoning(text);
    const tried =
      unified === "tool-calls" || BAD_CALL.test(raw) || UNPARSED_CALL.test(said.replace(QUOTED_CODE, ""));
    if (tried) calls.push({ id: "", name: "", input: said });
  }
  const carried = carriedBy(result.content);
  return { ...reply, calls: withOwnIds(calls, messages), ...(carried && { carried }) };
}

/** The turn that a server's error stands for, when the agent's own work caused it. Null for any other failure. */
export function turnFor(
  { status, reason = "", tooLong }: Failure,
  { messages }: ModelRequest,
): ModelReply | null {
  const empty = { text: "", truncated: false };
  // A first request that is too long says nothing about how the agent works.
  if (tooLong && hasWorked(messages))
    return { ...empty, tooLong, calls: [], inputTokens: 0, outputTokens: 0 };
  if (status === undefined || !PARSE_ERROR.test(reason)) return null;
  const calls = withOwnIds([{ id: "", name: "", input: reason }], messages);
  return { ...empty, calls, inputTokens: null, outputTokens: null };
}

/** Whether an agent has called a tool in this conversation. */
export const hasWorked = (messages: readonly Message[]): boolean =>
  messages.some(({ role }) => role === "tool");

/** Some servers give no id, or the same one in every turn. Providers refuse a conversation that repeats one. */
function withOwnIds(calls: readonly ToolCall[], earlier: readonly Message[]): ToolCall[] {
  const used = new Set(earlier.flatMap((message) => (message.role === "tool" ? [message.callId] : [])));
  return calls.map((call, index) => {
    // Mistral takes only nine letters or digits.
    const id = call.id === "" || used.has(call.id) ? hashOf(earlier.length, index).slice(0, 9) : call.id;
    used.add(id);
    return { ...call, id };
  });
}
