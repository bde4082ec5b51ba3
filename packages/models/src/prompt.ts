import type { LanguageModelV3Message, LanguageModelV3Prompt } from "@ai-sdk/provider";
import { excerpt, type Message, type ModelRequest, type ToolCall } from "@whetstone/core";

import { type AssistantPart, partsCarried } from "./carried";
import { parseJson } from "./json";

/** Asks Anthropic to cache the prompt up to here. The other providers do so by default. */
const CACHE_MARK = { anthropic: { cacheControl: { type: "ephemeral" } } };

/** Providers refuse a message or a result that is empty. */
const NO_TEXT = "(No reply.)";
const NO_OUTPUT = "(No output.)";
const UNREADABLE_CHARS = 2000;

type Assistant = Extract<Message, { role: "assistant" }>;

/** A request's messages in the SDK's form. Whatever a model wrote in earlier turns, a provider accepts them. */
export function promptOf({ system, messages, tools, cacheSystem }: ModelRequest): LanguageModelV3Prompt {
  const providerOptions = cacheSystem || tools ? CACHE_MARK : undefined;
  const turns = tools ? markedForCache(agentTurns(messages)) : messages.map(chatTurn);
  return system === "" ? turns : [{ role: "system", content: system, providerOptions }, ...turns];
}

function chatTurn({ role, content }: Message): LanguageModelV3Message {
  if (role !== "assistant") return { role: "user", content: [{ type: "text", text: content }] };
  return { role, content: [{ type: "text", text: content.trim() === "" ? NO_TEXT : content }] };
}

function agentTurns(messages: readonly Message[]): LanguageModelV3Message[] {
  const turns: LanguageModelV3Message[] = [];
  let calls: readonly ToolCall[] = [];
  for (const message of messages) {
    if (message.role === "assistant") {
      // A call that was never understood goes back as the text that it was, and its error as the user's words.
      calls = message.calls?.some(({ name }) => name !== "") ? message.calls : [];
      turns.push({ role: "assistant", content: assistantParts(message, calls) });
    } else if (message.role === "user" || calls.length === 0) {
      turns.push(chatTurn(message));
    } else {
      const value = message.content.trim() === "" ? NO_OUTPUT : message.content;
      const output = { type: message.failed ? "error-text" : "text", value } as const;
      const toolName = acceptedName(message.name);
      const result = { type: "tool-result", toolCallId: message.callId, toolName, output } as const;
      // Google wants the results of one turn's calls in one message.
      const last = turns.at(-1);
      if (last?.role === "tool") last.content.push(result);
      else turns.push({ role: "tool", content: [result] });
    }
  }
  return turns;
}

function assistantParts({ content, carried }: Assistant, calls: readonly ToolCall[]): AssistantPart[] {
  const callParts = calls.map(({ id, name, input }) => ({
    type: "tool-call" as const,
    toolCallId: id,
    toolName: acceptedName(name),
    input: acceptedInput(input),
  }));
  const parts = partsCarried(carried, callParts) ?? [{ type: "text", text: content }, ...callParts];
  const said = parts.filter((part) => part.type !== "text" || part.text.trim() !== "");
  if (said.some(({ type }) => type !== "reasoning")) return said;
  // OpenAI refuses reasoning that led to nothing.
  return [{ type: "text", text: NO_TEXT }];
}

function acceptedName(name: string): string {
  return /^[a-z_][\w-]{0,63}$/i.test(name) ? name : "unknown_tool";
}

/** Providers take only an object, and local servers fail on arguments that they cannot parse. */
function acceptedInput(input: string): unknown {
  const value = parseJson(input);
  const isObject = typeof value === "object" && value !== null && !Array.isArray(value);
  return isObject ? value : { invalid_json: excerpt(input, UNREADABLE_CHARS) };
}

/**
 * Marks the end, for the next turn to read, and the end of the previous request. Anthropic looks back only
 * 20 blocks from a mark, and one turn with many calls can add more than that.
 */
function markedForCache(turns: LanguageModelV3Message[]): LanguageModelV3Message[] {
  const previousEnd = turns.findLastIndex(({ role }) => role === "assistant") - 1;
  return turns.map((turn, index) =>
    index === previousEnd || index === turns.length - 1 ? { ...turn, providerOptions: CACHE_MARK } : turn,
  );
}
