import type { ColumnRole } from "../dataset-types";
import { chatIn, type Input, readChat, readMessages } from "./chat";
import { LOADS_FILE } from "./layouts/template";
import { bareName, roleOfKey } from "./names";
import { NEEDS_FILES } from "./needs";
import type { RowReader } from "./row-reader";
import { type Row, RowFault } from "./table";
import { isNested, itemsOf, textOf, type Value } from "./value";

export const NEUTRAL_REQUEST = "Do the task that your instructions describe, and report what you did.";

const NOTICES = {
  neutral: {
    code: "neutral-input",
    message:
      "There is no input, so a neutral request to do the task is used. Cases with equal inputs always go into the same split, so give each case its own input.",
  },
  joined: { code: "joined-input", message: "Several columns were joined to make the input." },
  nested: {
    code: "structured-input",
    message: "The input is an object or a list, and is sent as JSON text.",
  },
  context: {
    code: "text-context",
    message: "The context is text, and is sent before the input as a system message.",
  },
};

/** Whether this is a DevCouncil row, which may describe a failure and its terms without any input. */
export function isDevCouncilRow(row: Row, reader: RowReader): boolean {
  const has = (role: ColumnRole): boolean => reader.cells(row, role).length > 0;
  if (has("observed_failure") || has("desired_behavior")) return true;
  // Terms alone are not enough where the input was left blank, or may be under a name that we do not know.
  const neverAsks = reader
    .columns("input")
    .every(({ index }) => !reader.textOnly && row.cells[index] === undefined);
  return (has("required_terms") || has("forbidden_terms")) && neverAsks && !has("expected") && !has("ignore");
}

/** Why a cell that only stands for a file, or for a prompt that could not be filled in, cannot be sent. */
function whyUnsent(cell: Value, reader: RowReader): string | undefined {
  return (
    reader.whyUnread(cell) ?? (typeof cell === "string" && LOADS_FILE.test(cell) ? NEEDS_FILES : undefined)
  );
}

/** A `document` column may hold a file's name in place of its text. */
const namesDocument = (cell: Value): boolean =>
  typeof cell === "string" && /^\S+\.(?:pdf|docx?|xlsx?|csv|txt|md|html?|png|jpe?g)$/i.test(cell);

/** The texts of a list follow each other as paragraphs. */
const paragraphs = (cell: Value): string => itemsOf(cell).map(textOf).join("\n\n");

/** promptfoo puts a test's `prefix` and `suffix` around its prompt. */
function affix(row: Row, reader: RowReader, side: "prefix" | "suffix"): string {
  const options = reader.named(row, "options");
  return textOf(reader.named(row, `__${side}`) ?? (options instanceof Map ? options.get(side) : null));
}

function readRequest(row: Row, reader: RowReader, passages: string[]): Input {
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
    if (chat) {
      const asked = readChat(chat, row, reader);
      return { ...asked, input: [...passages, asked.input].join("\n\n") };
    }
  }
  if (cells.some(([, cell]) => isNested(cell))) reader.warn(NOTICES.nested, row);

  const isAlone = cells.length + passages.length === 1;
  const texts = cells.map(([{ name, key }, cell]) =>
    isAlone || roleOfKey(key) === "input" ? textOf(cell) : `${bareName(name)}: ${textOf(cell)}`,
  );
  const input =
    affix(row, reader, "prefix") + passages.concat(texts).join("\n\n") + affix(row, reader, "suffix");
  return { input, unsupported: cells.map(([, cell]) => whyUnsent(cell, reader)).find(Boolean) };
}

function readContext(cell: Value, row: Row, reader: RowReader): ReturnType<typeof readMessages> {
  const chat = chatIn(cell, row, reader);
  if (chat) return readMessages(chat);
  reader.warn(NOTICES.context, row);
  return { messages: [{ role: "system", content: paragraphs(cell) }], unsupported: whyUnsent(cell, reader) };
}

export function readInput(row: Row, reader: RowReader): Input {
  const passages = reader.cells(row, "passage");
  const request = readRequest(
    row,
    reader,
    passages.map(([{ name }, cell]) => `${bareName(name)}: ${paragraphs(cell)}`),
  );
  const before = reader.cells(row, "context").map(([, cell]) => readContext(cell, row, reader));
  const unsupported =
    request.unsupported ??
    before.find((each) => each.unsupported)?.unsupported ??
    passages
      .map(([, cell]) => whyUnsent(cell, reader) ?? (namesDocument(cell) ? NEEDS_FILES : undefined))
      .find(Boolean);
  const messages = before.flatMap((each) => each.messages).concat(request.context ?? []);
  // Providers refuse a message with no text.
  const context = messages.filter(({ content }) => content.trim() !== "");
  return {
    input: request.input,
    ...(context.length > 0 && { context }),
    ...(request.reply && { reply: request.reply }),
    ...(unsupported && { unsupported }),
  };
}
