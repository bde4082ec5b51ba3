import { excerpt } from "@whetstone/core";

import type { References } from "../../table";
import { itemsOf, textAt, textOf, type Value } from "../../value";
import { readFile } from "../case-files";
import { exactAt, fieldsOf, isOn } from "../suite-case";

const TOOL_CHARS = 400;

/** `isPlain` is false for a message with a tool call, a tool's result or an image, which its text only describes. */
export type SavedMessage = { role: "user" | "assistant"; content: string; isPlain: boolean };

function textOfBlock(block: Value): string {
  if (typeof block === "string") return block;
  const type = textAt(block, "type");
  if (type === "text") return exactAt(block, "text");
  const detail = textOf(fieldsOf(block).get("input") ?? fieldsOf(block).get("content"));
  return `[${[type, textAt(block, "name"), excerpt(detail, TOOL_CHARS)].filter(Boolean).join(" ")}]`;
}

/** The messages of a session that Claude Code saved, less its thinking and its notes to itself. */
export function readTranscript(path: string, references: References): SavedMessage[] {
  const lines = itemsOf(readFile(path, references, (file) => file.value()));
  return lines.flatMap((line): SavedMessage[] => {
    const message = fieldsOf(fieldsOf(line).get("message") ?? line);
    const role = textAt(message, "role") || textAt(line, "type");
    const blocks = itemsOf(message.get("content")).filter(
      (block) => !textAt(block, "type").endsWith("thinking"),
    );
    if ((role !== "user" && role !== "assistant") || blocks.length === 0 || isOn(line, "isSidechain"))
      return [];
    const isPlain = blocks.every((block) => typeof block === "string" || textAt(block, "type") === "text");
    return [{ role, content: blocks.map(textOfBlock).join("\n"), isPlain }];
  });
}
