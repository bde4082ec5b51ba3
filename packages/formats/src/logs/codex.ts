// The lines that Codex writes in sessions/YEAR/MONTH/DAY/rollout-*.jsonl.

import { at, bareName, type LogEvent, type LogReader, listAt, textAt } from "./event";

const METADATA = "internal_chat_message_metadata_passthrough";
const SKILL_TEXT = /^<skill>\s*<name>([^<]*)<\/name>/;
/** What Codex adds to the user's side of the conversation, in a line that does not say whose each text is. */
const ITS_OWN = /^\s*(?:<\/?[a-z_]+[ >]|# AGENTS\.md instructions)/;
/** Codex has no tool for skills. Its model loads one by printing the file. */
const PRINTS = /\b(?:cat|sed(?! -i)|head|nl|less|more|bat|type|Get-Content)\b[^\n|;&<>]{0,500}/g;
const SKILL_PATH = /([\w.-]{1,100})[\\/]+SKILL\.md/g;
const NOT_FOUND = /SKILL\.md'?: No such file/;

function skillsPrintedBy(command: string): string[] {
  if (!command.includes("SKILL.md") || command.includes("*** Begin Patch")) return [];
  const prints = command.match(PRINTS) ?? [];
  return prints.flatMap((print) => Array.from(print.matchAll(SKILL_PATH), ([, name = ""]) => name));
}

function ofUser(line: object, item: unknown): LogEvent[] {
  const texts = listAt(item, "content").map((part) => textAt(part, "text"));
  const skills = texts.flatMap((text) => SKILL_TEXT.exec(text)?.[1] ?? []);
  if (skills.length > 0) return skills.map((name) => ({ kind: "loaded", skill: bareName(name) }));
  const kinds = listAt(item, METADATA, "content_item_kinds");
  const own = texts.filter((text, index) =>
    kinds.length > 0 ? textAt(kinds, index).startsWith("user.") : !ITS_OWN.test(text),
  );
  if (own.length === 0) return [];
  const text = own.filter((each) => !/^<\/?image\b/.test(each)).join("\n");
  return [
    { kind: "request", text, turn: textAt(item, METADATA, "turn_id"), time: textAt(line, "timestamp") },
  ];
}

export function codexReader(): LogReader {
  /** Set by the file's first line. A subagent's file goes on with a copy of its parent's lines. */
  let isSubagent: boolean | undefined;
  let rootTurn = "";
  const printing = new Map<string, string[]>();

  function ofItem(line: object, item: unknown): LogEvent[] {
    const [type, role, call] = [textAt(item, "type"), at(item, "role"), textAt(item, "call_id")];
    if (type === "message" && role === "user") return ofUser(line, item);
    if (type === "message" && role === "assistant" && !at(line, "metadata", "compaction_output"))
      return listAt(item, "content").map((part) => ({ kind: "answer", text: textAt(part, "text") }));
    if (type.endsWith("_call")) {
      const skills = skillsPrintedBy(textAt(item, "arguments") || textAt(item, "input"));
      if (skills.length > 0) printing.set(call, skills);
      return [];
    }
    const skills = printing.get(call) ?? [];
    if (!printing.delete(call) || NOT_FOUND.test(JSON.stringify(at(item, "output") ?? ""))) return [];
    return skills.map((skill) => ({ kind: "loaded", skill }));
  }

  return (line) => {
    const [type, payload] = [at(line, "type"), at(line, "payload")];
    if (typeof type !== "string" || typeof payload !== "object") return null;
    if (type === "session_meta") isSubagent ??= at(payload, "source", "subagent") !== undefined;
    if (type === "event_msg" && at(payload, "type") === "task_started")
      rootTurn = textAt(payload, "root_turn_id");
    if (type === "event_msg" && at(payload, "type") === "turn_aborted")
      return isSubagent ? [] : [{ kind: "interrupted" }];
    const events = type === "response_item" ? ofItem(line, payload) : [];
    if (!isSubagent) return events;
    return events.flatMap((event) =>
      event.kind === "loaded" ? { ...event, kind: "delegated", turn: rootTurn } : [],
    );
  };
}
