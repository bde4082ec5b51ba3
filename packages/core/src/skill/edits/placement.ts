import type { List, ListItem, Nodes, RootContent, Table } from "mdast";

import { blocksOf, endOf, startOf } from "../markdown";

/** Text to put in at an offset. Nothing is taken out. */
export type Insertion = { at: number; text: string };

const LIST_ITEM = /^[ \t]*(?:[-*+]|\d{1,9}[.)])[ \t]/;
const TABLE_ROW = /^[ \t]*\|/;

export const isListItemOrRow = (line: string): boolean => LIST_ITEM.test(line) || TABLE_ROW.test(line);

const isOrdered = (item: string): boolean => /^\s*\d/.test(item);

function lineEnd(document: string, offset: number): number {
  const end = document.indexOf("\n", offset);
  return end === -1 ? document.length : end;
}

/** The innermost item around `offset`, among lists that are numbered or not as asked. */
function itemAround(node: Nodes, offset: number, ordered: boolean): { list: List; item: ListItem } | null {
  if (node.type !== "list" && node.type !== "listItem") return null;
  const child = node.children.findLast((each) => startOf(each) < offset);
  if (!child || (node.type === "listItem" && endOf(child) < offset)) return null;
  const inner = itemAround(child, offset, ordered);
  if (inner || node.type !== "list" || child.type !== "listItem") return inner;
  return Boolean(node.ordered) === ordered ? { list: node, item: child } : null;
}

/** `text` with the indent and the bullet of `sibling`, since a different bullet would start a new list. */
function likeItem(document: string, sibling: ListItem, text: string): string {
  const before = document.slice(document.lastIndexOf("\n", startOf(sibling)) + 1, startOf(sibling));
  const own = /^[ \t]*/.exec(text)?.[0] ?? "";
  const indent = own.length > before.length ? own : " ".repeat(before.length);
  const bullet = document[startOf(sibling)] ?? "-";
  return text
    .split("\n")
    .map((line) => (line.startsWith(own) ? line.slice(own.length) : line))
    .map((line) => ("-*+".includes(bullet) ? line.replace(/^[-*+](?=[ \t])/, bullet) : line))
    .map((line) => (line === "" ? line : indent + line))
    .join("\n");
}

function joinList(document: string, list: List, item: ListItem, text: string): Insertion {
  const gap = list.spread ? "\n\n" : "\n";
  return { at: lineEnd(document, endOf(item)), text: gap + likeItem(document, item, text) };
}

function joinTable(document: string, table: Table, offset: number, text: string): Insertion {
  // The line under the header is the table's separator, so a new row can go only after it.
  const rule = lineEnd(document, lineEnd(document, startOf(table)) + 1);
  return { at: Math.max(rule, lineEnd(document, offset)), text: `\n${text.trim()}` };
}

/** Adds the text to the list or table that contains the anchor, or to the one that the anchor's block introduces. */
function join(
  document: string,
  block: RootContent,
  next: RootContent | undefined,
  offset: number,
  text: string,
): Insertion | null {
  const following = block.type === "heading" || block.type === "paragraph" ? next : undefined;
  if (TABLE_ROW.test(text)) {
    // A text with its own separator line is a whole new table.
    if (/^[ \t]*\|[ \t]*:?-+:?[ \t]*\|/m.test(text)) return null;
    if (block.type === "table") return joinTable(document, block, offset, text);
    return following?.type === "table" ? joinTable(document, following, endOf(following), text) : null;
  }
  if (!LIST_ITEM.test(text)) return null;
  const around = itemAround(block, offset, isOrdered(text));
  if (around) return joinList(document, around.list, around.item, text);
  if (following?.type !== "list" || Boolean(following.ordered) !== isOrdered(text)) return null;
  const last = following.children.at(-1);
  return last ? joinList(document, following, last, text) : null;
}

/** Where a paragraph can be split: after the first line from `offset` on that ends the anchor or a sentence. */
function breakInParagraph(document: string, offset: number, paragraphEnd: number): number {
  let end = lineEnd(document, offset);
  if (document.slice(offset, end).trim() === "") return end;
  while (end < paragraphEnd && !/[.!?:。！？]/.test(document[end - 1] ?? ""))
    end = lineEnd(document, end + 1);
  return end;
}

/** Where `text` goes when it is added after the anchor that ends at `anchorEnd`. */
export function placeAfter(document: string, anchorEnd: number, added: string): Insertion {
  const text = added.replace(/^\s*\n/, "").trimEnd();
  const offset = document.slice(0, anchorEnd).trimEnd().length;
  const children = blocksOf(document);
  const index = children.findLastIndex((block) => startOf(block) < offset);
  const block = children[index];
  if (!block) return { at: 0, text: document.trim() === "" ? `${text}\n` : `${text}\n\n` };

  const joined = join(document, block, children[index + 1], offset, text);
  if (joined) return joined;
  const blockEnd = lineEnd(document, document.slice(0, endOf(block)).trimEnd().length);
  const at = block.type === "paragraph" ? breakInParagraph(document, offset, blockEnd) : blockEnd;
  const textFollows = document.slice(at + 1, lineEnd(document, at + 1)).trim() !== "";
  return { at, text: `\n\n${text}${textFollows ? "\n" : ""}` };
}

/** The same for a file that is not Markdown. The text gets lines of its own, and keeps its indent. */
export function placeOnNextLine(document: string, anchorEnd: number, added: string): Insertion {
  const text = added.replace(/^\n|\n$/g, "");
  if (document === "") return { at: 0, text: `${text}\n` };
  return { at: lineEnd(document, anchorEnd - 1), text: `\n${text}` };
}
