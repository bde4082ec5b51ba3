import type { ContextMessage } from "@whetstone/core";
import type { ColumnRole } from "../dataset-types";
import { LOADS_FILE } from "./layouts/template";
import { bareName, keywordOf, roleOfKey } from "./names";
import type { RowReader } from "./row-reader";
import { type Row, RowFault } from "./table";
import { type Cell, isBlank, isNested, itemsOf, textAt, textOf, type Value } from "./value";

export type Input = { input: string; context?: ContextMessage[]; unsupported?: string };

export const NEUTRAL_REQUEST = "Do the task that your instructions describe, and report what you did.";
export const NEEDS_FILES = "It needs attached files, which Whetstone cannot send to a model.";

const NOTICES = {
  neutral: {
    code: "neutral-input",
    message:
      "There is no input, so a neutral request to do the task is used. Equal inputs share a split: give each its own.",
  },
  joined: { code: "joined-input", message: "Several columns were joined to make the input." },
  nested: {
    code: "structured-input",
    message: "The input is an object or a list, and is sent as JSON text.",
  },
  trailing: { code: "trailing-messages", message: "Messages after the last user message were not used." },
  context: {
    code: "text-context",
    message: "The context is text, and is sent before the input as a system message.",
  },
  noUser: {
    code: "no-user-message",
    message: "There is no user message, so the system message is the input.",
  },
};

const SPEAKERS = new Map<string, ContextMessage["role"]>([
  ["system", "system"],
  ["developer", "system"],
  ["user", "user"],
  ["human", "user"],
  ["assistant", "assistant"],
]);

export const CHAT_IN_CELL = /^\s*\[\s*\{\s*"(role|content)"/;

type Message = Map<string, Value>;

function isChat(value: Value): value is Message[] {
  return (
    Array.isArray(value) && value.length > 0 && value.every((item) => item instanceof Map && item.has("role"))
  );
}

/** A message's content as texts. A part that is not text, such as an image, is null. */
function partsOf(content: Cell): (string | null)[] {
  if (!Array.isArray(content)) return [textOf(content)];
  return content.map((part) => {
    if (!(part instanceof Map)) return textOf(part);
    return part.has("text") ? textOf(part.get("text")) : null;
  });
}

function chatIn(cell: Value, row: Row, reader: RowReader): Message[] | null {
  const value = typeof cell === "string" && CHAT_IN_CELL.test(cell) ? reader.unpack(row, cell) : cell;
  return isChat(value) ? value : null;
}

function readMessages(chat: Message[]): { messages: ContextMessage[]; unsupported: string | undefined } {
  let unsupported: string | undefined;
  const messages = chat.flatMap((message): ContextMessage[] => {
    // OpenAI Evals writes worked examples as system messages, with the speaker in their name.
    const example = /^example_(user|assistant)$/.exec(textAt(message, "name"))?.[1];
    const role = SPEAKERS.get(example ?? keywordOf(textAt(message, "role")));
    const parts = partsOf(message.get("content"));
    if (parts.includes(null)) unsupported = NEEDS_FILES;
    if (!role || !isBlank(message.get("tool_calls"))) {
      unsupported = "Its conversation has tool calls, or a role other than system, user and assistant.";
    }
    return role ? [{ role, content: parts.filter((part) => part !== null).join("\n") }] : [];
  });
  return { messages, unsupported };
}

function readChat(chat: Message[], row: Row, reader: RowReader): Input {
  const { messages, unsupported } = readMessages(chat);
  const lastUser = messages.findLastIndex(({ role }) => role === "user");
  const last = lastUser >= 0 ? lastUser : messages.findLastIndex(({ role }) => role === "system");
  const input = messages[last]?.content ?? "";
  if (input.trim() === "")
    throw new RowFault("The conversation does not end in a user message with text. Add one.");
  if (lastUser < 0) reader.warn(NOTICES.noUser, row);
  if (last < messages.length - 1) reader.warn(NOTICES.trailing, row);
  return { input, context: messages.slice(0, last), unsupported };
}

/** DevCouncil's rows may describe a failure and its terms, and ask nothing. */
export function isDevCouncilRow(row: Row, reader: RowReader): boolean {
  const has = (role: ColumnRole): boolean => reader.cells(row, role).length > 0;
  if (has("observed_failure") || has("desired_behavior")) return true;
  // Terms alone are not enough where the input was left blank, or may be under a name that we do not know.
  const neverAsks = reader
    .columns("input")
    .every(({ index }) => !reader.textOnly && row.cells[index] === undefined);
  return (has("required_terms") || has("forbidden_terms")) && neverAsks && !has("expected") && !has("ignore");
}

const loadsFile = (cell: Value): boolean => typeof cell === "string" && LOADS_FILE.test(cell);

function readRequest(row: Row, reader: RowReader): Input {
  const cells = reader.cells(row, "input");
  const [first] = cells;
  if (!first) {
    if (!isDevCouncilRow(row, reader))
      throw new RowFault("The input is empty. Fill it in, or remove the row.");
    reader.warn(NOTICES.neutral, row);
    return { input: NEUTRAL_REQUEST };
  }
  if (cells.length > 1) reader.warn(NOTICES.joined, row);
  else {
    const chat = chatIn(first[1], row, reader);
    if (chat) return readChat(chat, row, reader);
  }
  if (cells.some(([, cell]) => isNested(cell))) reader.warn(NOTICES.nested, row);

  const texts = cells.map(([{ name, key }, cell]) =>
    cells.length === 1 || roleOfKey(key) === "input" ? textOf(cell) : `${bareName(name)}: ${textOf(cell)}`,
  );
  const needsFiles = cells.some(([, cell]) => loadsFile(cell));
  return { input: texts.join("\n\n"), ...(needsFiles && { unsupported: NEEDS_FILES }) };
}

function readContext(cell: Value, row: Row, reader: RowReader): ReturnType<typeof readMessages> {
  const chat = chatIn(cell, row, reader);
  if (chat) return readMessages(chat);
  reader.warn(NOTICES.context, row);
  const content = itemsOf(cell).map(textOf).join("\n\n");
  return { messages: [{ role: "system", content }], unsupported: loadsFile(cell) ? NEEDS_FILES : undefined };
}

export function readInput(row: Row, reader: RowReader): Input {
  const request = readRequest(row, reader);
  const before = reader.cells(row, "context").map(([, cell]) => readContext(cell, row, reader));
  const unsupported = request.unsupported ?? before.find((each) => each.unsupported)?.unsupported;
  const messages = before.flatMap((each) => each.messages).concat(request.context ?? []);
  // Providers refuse a message with no text.
  const context = messages.filter(({ content }) => content.trim() !== "");
  return {
    input: request.input,
    ...(context.length > 0 && { context }),
    ...(unsupported && { unsupported }),
  };
}
