import type { ContextMessage } from "@whetstone/core";
import type { ColumnRole } from "../dataset-types";
import { keywordOf, roleOfKey } from "./names";
import type { RowReader } from "./row-reader";
import { type Row, RowFault } from "./table";
import { type Cell, isBlank, isNested, textOf, type Value } from "./value";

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

const CHAT_IN_CELL = /^\s*\[\s*\{\s*"(role|content)"/;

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

function readChat(chat: Message[], row: Row, reader: RowReader): Input {
  let unsupported: string | undefined;
  const messages = chat.flatMap((message): ContextMessage[] => {
    const role = SPEAKERS.get(keywordOf(textOf(message.get("role"))));
    const parts = partsOf(message.get("content"));
    if (parts.includes(null)) unsupported = NEEDS_FILES;
    if (!role || !isBlank(message.get("tool_calls"))) {
      unsupported = "Its conversation has tool calls, or a role other than system, user and assistant.";
    }
    return role ? [{ role, content: parts.filter((part) => part !== null).join("\n") }] : [];
  });
  const lastUser = messages.findLastIndex(({ role }) => role === "user");
  const last = lastUser >= 0 ? lastUser : messages.findLastIndex(({ role }) => role === "system");
  const input = messages[last]?.content ?? "";
  if (input.trim() === "")
    throw new RowFault("The conversation does not end in a user message with text. Add one.");
  if (lastUser < 0) reader.warn(NOTICES.noUser, row);
  if (last < messages.length - 1) reader.warn(NOTICES.trailing, row);
  // Providers refuse a message with no text.
  const context = messages.slice(0, last).filter(({ content }) => content.trim() !== "");
  return { input, ...(context.length > 0 && { context }), ...(unsupported && { unsupported }) };
}

/** DevCouncil's rows may describe a failure and its terms, and ask nothing. */
export function isDevCouncilRow(row: Row, reader: RowReader): boolean {
  const has = (role: ColumnRole): boolean => reader.cells(row, role).length > 0;
  if (has("observed_failure") || has("desired_behavior")) return true;
  // Terms alone are not enough where the input was left blank, or may be under a name that we do not know.
  const neverAsks = reader.columns("input").every(({ index }) => row.cells[index] === undefined);
  return (has("required_terms") || has("forbidden_terms")) && neverAsks && !has("expected") && !has("ignore");
}

export function readInput(row: Row, reader: RowReader): Input {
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
    const [, cell] = first;
    const value = typeof cell === "string" && CHAT_IN_CELL.test(cell) ? reader.unpack(row, cell) : cell;
    if (isChat(value)) return readChat(value, row, reader);
  }
  if (cells.some(([, cell]) => isNested(cell))) reader.warn(NOTICES.nested, row);

  const texts = cells.map(([{ name, key }, cell]) =>
    cells.length === 1 || roleOfKey(key) === "input"
      ? textOf(cell)
      : `${name.replace(/^vars\./, "")}: ${textOf(cell)}`,
  );
  const loadsFile = cells.some(([, cell]) => typeof cell === "string" && /^file:\/\/\S+$/.test(cell));
  return { input: texts.join("\n\n"), ...(loadsFile && { unsupported: NEEDS_FILES }) };
}
