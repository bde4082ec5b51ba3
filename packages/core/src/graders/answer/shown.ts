import type { Span } from "../../cases/check";
import { excerpt } from "../../text";

/** A reply as a page shows it. `taken` is a span of this `text`, which may be shorter than the reply. */
export type ShownReply = { text: string; taken: Span | null };

/** Shortens a reply to about `length` characters, keeping in view the part that was taken as its answer. */
export function shownReply(reply: string, taken: Span | null | undefined, length: number): ShownReply {
  if (!taken) return { text: excerpt(reply.trim(), length), taken: null };
  const lead = Math.floor(Math.max(0, length - (taken.end - taken.start)) / 2);
  const blank = reply.length - reply.trimStart().length;
  const wanted = taken.end - blank <= length ? blank : Math.max(blank, taken.start - lead);
  const from = Math.min(wanted, taken.start);
  const before = (from > blank ? "…" : "") + reply.slice(from, taken.start).toWellFormed();
  const text = before + excerpt(reply.slice(taken.start).trimEnd(), length - (taken.start - from));
  const end = Math.min(text.length, before.length + taken.end - taken.start);
  return { text, taken: { start: before.length, end } };
}
