import type { ModelReply, ToolSpec } from "@whetstone/core";

/** A reply's last line, when that is a call as JSON. A call that has prose after it is only being quoted. */
const WRITTEN_CALL = /^\{\s*"name":\s*"([\w-]+)",\s*"(?:arguments|parameters)":\s*(\{.*)\}$/;

/**
 * A small model often leaves out the tags around a call, and its server then passes the call on as text. Such a model
 * repeats itself when it is told so, so the call is taken as made.
 */
export function withWrittenCall<Reply extends ModelReply>(
  reply: Reply,
  tools: readonly ToolSpec[],
  turn: number,
): Reply {
  const text = reply.text.trimEnd();
  const start = text.lastIndexOf("\n") + 1;
  const [, name = "", input = ""] = WRITTEN_CALL.exec(text.slice(start)) ?? [];
  if (reply.calls?.length || !tools.some((tool) => tool.name === name)) return reply;
  // Some servers take only ids of nine letters and digits.
  const id = `text${String(turn).padStart(5, "0")}`;
  return { ...reply, text: text.slice(0, start).trimEnd(), calls: [{ id, name, input }] };
}
