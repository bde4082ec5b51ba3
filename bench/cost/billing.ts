// Bills a mock model's calls as a provider would: by a real tokenizer, and with a cache.

import type { ChatHandler, ChatRequest, ChatResponse } from "@whetstone/testing";
import { countTokens } from "gpt-tokenizer";

import { random } from "../optimizers/job";

/** The markup around each message. */
const MESSAGE_TOKENS = 4;
const SHORTEST_CACHED = 1024;

/** A scripted optimizer does not think, so one that is asked to is billed for 500 to 8,000 tokens of thought. */
const thinkingTokens = ({ body, user }: ChatRequest): number =>
  body.reasoning_effort ? Math.round(500 * 16 ** random("thinking", user)) : 0;

function toMessage(response: ChatResponse, turn: number): { content: string; tool_calls?: object[] } {
  const { text = "", load = [], calls } = typeof response === "string" ? { text: response } : response;
  const made = calls ?? load.map((skill) => ({ name: "Skill", input: { skill } }));
  const toolCalls = made.map(({ name, input }, index) => ({
    ...{ id: `call_${turn}_${index}`, type: "function" },
    function: { name, arguments: JSON.stringify(input) },
  }));
  return { content: text, ...(made.length > 0 && { tool_calls: toolCalls }) };
}

const textOf = ({ content, tool_calls: calls }: { content: string; tool_calls?: object[] }): string =>
  content + (calls ? JSON.stringify(calls) : "");

export function billed(handler: ChatHandler): ChatHandler {
  // The tokens of every start of a prompt that has been sent, by its text.
  const seen = new Map<string, number>();
  return async (request) => {
    const { tools = "", response_format: format = "" } = request.body;
    const parts = [JSON.stringify([tools, format]), ...request.messages.map(textOf)];
    let [start, read, cached] = ["", 0, 0];
    for (const part of parts) {
      start += part;
      const known = seen.get(start);
      read = known ?? read + countTokens(part) + MESSAGE_TOKENS;
      if (known !== undefined && known >= SHORTEST_CACHED) cached = known;
      seen.set(start, read);
    }
    const message = toMessage(await handler(request), request.turn);
    const written = countTokens(textOf(message)) + MESSAGE_TOKENS + thinkingTokens(request);
    return {
      body: {
        choices: [
          {
            message: { role: "assistant", ...message },
            finish_reason: message.tool_calls ? "tool_calls" : "stop",
          },
        ],
        usage: {
          prompt_tokens: read,
          completion_tokens: written,
          prompt_tokens_details: { cached_tokens: cached },
        },
      },
    };
  };
}
