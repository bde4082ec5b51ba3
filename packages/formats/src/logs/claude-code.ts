// The lines that Claude Code writes in projects/PROJECT/SESSION.jsonl, and in SESSION/subagents beside it.

import { at, bareName, type LogEvent, type LogReader, listAt, textAt } from "./event";

const INTERRUPTED = /^\[Request interrupted by user/;
/** Claude Code adds these to the user's side of the conversation. */
const ITS_OWN =
  /^\s*<(?:system-reminder|local-command-|bash-|ide_|task-notification|teammate-message|user-memory-input)/;

function textsOf(line: object): string[] {
  const whole = textAt(line, "message", "content");
  const blocks = listAt(line, "message", "content").filter((block) => at(block, "type") === "text");
  return whole ? [whole] : blocks.map((block) => textAt(block, "text"));
}

/** The skill that the Skill tool has loaded, if this line is that tool's result. */
function skillLoadedBy(line: object): string {
  const result = at(line, "toolUseResult");
  return at(result, "success") === true ? bareName(textAt(result, "commandName")) : "";
}

/** A slash command as the user typed it. Null for one of the program's own, such as /compact, which start with their name. */
function typed(text: string): string | null {
  if (text.startsWith("<command-name>")) return null;
  if (!text.startsWith("<command-message>")) return text;
  const [name, rest] = [/<command-name>([^<]*)/.exec(text), /<command-args>(.*)<\/command-args>/s.exec(text)];
  return `${name?.[1] ?? ""} ${rest?.[1] ?? ""}`.trim();
}

function ofUser(line: object): LogEvent[] {
  const [texts, turn] = [textsOf(line), textAt(line, "promptId")];
  const skill = skillLoadedBy(line);
  if (at(line, "isSidechain") === true) return skill ? [{ kind: "delegated", skill, turn }] : [];
  if (skill) return [{ kind: "loaded", skill }];
  if (at(line, "isMeta") || at(line, "isCompactSummary") || at(line, "toolUseResult") !== undefined)
    return [];
  const own = texts.filter((text) => !ITS_OWN.test(text));
  if (own.some((text) => INTERRUPTED.test(text))) return [{ kind: "interrupted" }];
  const hasImage = listAt(line, "message", "content").some((block) => at(block, "type") === "image");
  const text = own.length > 0 || hasImage ? typed(own.join("\n")) : null;
  return text === null ? [] : [{ kind: "request", text, turn, time: textAt(line, "timestamp") }];
}

export const claudeCodeReader = (): LogReader => (line) => {
  if (typeof at(line, "sessionId") !== "string") return null;
  const type = at(line, "type");
  if (type === "user") return ofUser(line);
  if (type !== "assistant" || at(line, "isSidechain") === true) return [];
  return textsOf(line).map((text) => ({ kind: "answer", text }));
};
