import type { Nodes, RootContent } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { gfmTableFromMarkdown } from "mdast-util-gfm-table";
import { gfmTable } from "micromark-extension-gfm-table";

import { squeeze } from "../fold";
import { recentValues } from "../recent";
import { excerpt } from "../text";

const remembered = recentValues<readonly RootContent[]>(12);

/** A document's top-level blocks. They are cached, since an epoch asks for the same few documents many times. */
export function blocksOf(text: string): readonly RootContent[] {
  const options = { extensions: [gfmTable()], mdastExtensions: [gfmTableFromMarkdown()] };
  // The parser drops a leading BOM, which would move every offset by one.
  return remembered(text, () => fromMarkdown(text.replace(/^\uFEFF/, " "), options).children);
}

export const startOf = (node: Nodes): number => node.position?.start.offset ?? 0;
export const endOf = (node: Nodes): number => node.position?.end.offset ?? 0;
export const sourceOf = (text: string, node: Nodes): string => text.slice(startOf(node), endOf(node));

/** These nodes and all that they hold, in the document's order. */
export function descendants(nodes: readonly Nodes[]): Nodes[] {
  return nodes.flatMap((node) => [node, ...("children" in node ? descendants(node.children) : [])]);
}

/** What a reader sees of a heading or a cell. */
export function plainText(node: Nodes): string {
  const parts = descendants([node]).map((each) => {
    if (each.type === "html") return /^<br\b/i.test(each.value) ? ", " : " ";
    return "value" in each ? each.value : "";
  });
  return squeeze(parts.join(""));
}

/** Escapes untrusted text as one line of Markdown that cannot open a tag, comment, link or code span, or end a cell. */
export function inline(text: string, mostChars: number): string {
  return excerpt(squeeze(text.replace(/\p{Cc}/gu, " ")), mostChars)
    .replace(/[\\|`*[]|(?<![\p{L}\p{N}])_|&(?=#?\w+;)/gu, "\\$&")
    .replaceAll("<", "&lt;");
}

/** A text that ends at `end` and occurs only once in the document: its line, with as many earlier lines as that takes. */
export function anchorAt(text: string, end: number): string {
  let start = end;
  let anchor: string;
  do {
    start = start < 2 ? 0 : text.lastIndexOf("\n", start - 2) + 1;
    anchor = text.slice(start, end);
  } while (start > 0 && text.indexOf(anchor) !== text.lastIndexOf(anchor));
  return anchor;
}
