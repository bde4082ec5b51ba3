import type { ContextMessage } from "@whetstone/core";
import { keywordOf } from "./names";
import { NEEDS_FILES } from "./needs";
import type { RowReader } from "./row-reader";
import { type Row, RowFault } from "./table";
import { type Cell, isBlank, textAt, textOf, type Value } from "./value";

/** What a row sends to the model. `reply` is the assistant's message that ends its conversation, and is never sent. */
export type Input = { input: string; context?: ContextMessage[]; reply?: string; unsupported?: string };

const NO_USER = {
  code: "no-user-message",
  message: "There is no user message, so the system message is the input.",
};

export const TRAILING = {
  code: "trailing-messages",
  message: "Messages after the last user message were not used.",
};

const SPEAKERS = new Map<string, ContextMessage["role"]>([
  ["system", "system"],
  ["developer", "system"],
  ["user", "user"],
  ["human", "user"],
  ["assistant", "assistant"],
  ["gpt", "assistant"],
  ["chatgpt", "assistant"],
  ["ai", "assistant"],
  ["bot", "assistant"],
  ["model", "assistant"],
]);

export const CHAT_IN_CELL = /^\s*\[\s*\{\s*"(role|content|from)"/;

type Message = Map<string, Value>;

/** ShareGPT names the speaker under `from`, and LangChain under `type`. */
const speakerOf = (message: Message): string =>
  keywordOf(textAt(message, "role") || textAt(message, "from") || textAt(message, "type"));

function contentOf(message: Message): Cell {
  const data = message.get("data");
  const holder = data instanceof Map ? data : message;
  return holder.get("content") ?? holder.get("value") ?? holder.get("parts") ?? holder.get("text");
}

export function isChat(value: Cell): value is Message[] {
  if (!Array.isArray(value) || value.length === 0 || !value.every((item) => item instanceof Map))
    return false;
  return (
    value.every((item) => item.has("role")) ||
    value.some((item) => SPEAKERS.get(speakerOf(item)) === "user" && !isBlank(contentOf(item)))
  );
}

export const endsInReply = (cell: Cell): boolean =>
  isChat(cell) && cell.slice(-1).some((last) => SPEAKERS.get(speakerOf(last)) === "assistant");

/** A message's content as texts. A part that is not text, such as an image, is null. */
function partsOf(content: Cell): (string | null)[] {
  if (!Array.isArray(content)) return [textOf(content)];
  return content.map((part) => {
    if (!(part instanceof Map)) return textOf(part);
    return (part.get("text") ?? null) === null ? null : textOf(part.get("text"));
  });
}

export function chatIn(cell: Value, row: Row, reader: RowReader): Message[] | null {
  const value = typeof cell === "string" && CHAT_IN_CELL.test(cell) ? reader.unpack(row, cell) : cell;
  return isChat(value) ? value : null;
}

export function readMessages(chat: Message[]): {
  messages: ContextMessage[];
  unsupported: string | undefined;
} {
  let unsupported: string | undefined;
  const messages = chat.flatMap((message): ContextMessage[] => {
    // OpenAI Evals writes worked examples as system messages, with the speaker in their name.
    const example = /^example_(user|assistant)$/.exec(textAt(message, "name"))?.[1];
    const role = SPEAKERS.get(example ?? speakerOf(message));
    const parts = partsOf(contentOf(message));
    if (parts.includes(null)) unsupported = NEEDS_FILES;
    if (!role || !isBlank(message.get("tool_calls") ?? message.get("function_call"))) {
      unsupported = "Its conversation has tool calls, or a role other than system, user and assistant.";
    }
    return role ? [{ role, content: parts.filter((part) => part !== null).join("\n") }] : [];
  });
  return { messages, unsupported };
}

export function readChat(chat: Message[], row: Row, reader: RowReader): Input {
  const { messages, unsupported } = readMessages(chat);
  const lastUser = messages.findLastIndex(({ role }) => role === "user");
  const last = lastUser >= 0 ? lastUser : messages.findLastIndex(({ role }) => role === "system");
  const input = messages[last]?.content ?? "";
  if (input.trim() === "")
    throw new RowFault("The conversation does not end in a user message with text. Add one.");
  if (lastUser < 0) reader.warn(NO_USER, row);
  const after = messages.slice(last + 1);
  const reply = after.findLast(({ role }) => role === "assistant")?.content.trim();
  if (!reply && after.length > 0) reader.warn(TRAILING, row);
  return { input, context: messages.slice(0, last), reply, unsupported };
}
