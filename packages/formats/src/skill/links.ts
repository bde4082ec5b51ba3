import type { Nodes } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";

/** A link to a file, by a path from the folder of the text that has it. */
export type FileLink = { path: string; line: number };

/** Finds what may be the address of a link or of a definition. It also matches some text that is neither. */
const ADDRESS =
  /(?:\]\(|^ {0,3}\[[^\]\n]{1,999}\]:)[ \t]*(?:<([^<>\n]{1,999})>|((?:[^\s()]|\([^\s()]{0,99}\)){1,999}))/gm;
/** The parser takes quadratic time on some paragraphs. */
const MOST_PARSED_CHARS = 20_000;
const FRONTMATTER = /^---[ \t]*\n.*?\n---[ \t]*(?=\n|$)/s;

const ELSEWHERE = /^(?:[a-z][\w+.-]*:|[/\\~@]|www\.|[\w.-]+\.(?:com|org|net|io|dev|ai)(?:\/|$))/i;
const PLACEHOLDER =
  /[{}<>[\]$*%|…]|\.{3}|(?:^|\/)path\/to\/|(?:^|[/_.-])(?:x{3,}|X{3,}|N{3,}|YYYY|your|YOUR|foo)(?:$|[/_.-])/;

/** The file that an address names. Null for a URL, an anchor, a placeholder, or a bare word such as “url”. */
function pathOf(address: string): string | null {
  const [written = ""] = address.split(/[#?]/);
  const path = written
    .replace(/(?:%[\da-f]{2})+/gi, (code) => new URLSearchParams(`a=${code}`).get("a") ?? code)
    .replace(/(?<=\.\w+):\d+(?:[-:]\d+)?$/, "");
  const namesFile = /\.[a-z][a-z\d]*$|\//i.test(path);
  return namesFile && !ELSEWHERE.test(path) && !PLACEHOLDER.test(path) ? path.replaceAll("\\", "/") : null;
}

const blank = (text: string): string => text.replace(/[^\n]/g, "");

/** The text with its frontmatter, its code fences and its comments left blank. Each of those may hold empty lines. */
function proseOf(text: string): string {
  let closes: ((line: string) => boolean) | null = null;
  const lines = text.replace(FRONTMATTER, blank).split("\n");
  for (const [at, line] of lines.entries()) {
    const fence = /^[ \t>]*(?:[-*+] |\d+[.)] )?(`{3,}(?=[^`]*$)|~{3,})/.exec(line)?.[1];
    if (closes) closes = closes(line) ? null : closes;
    else if (fence) closes = (next) => /^[ \t>]*([`~]+)\s*$/.exec(next)?.[1]?.startsWith(fence) ?? false;
    else if (/^\s*<!--/.test(line) && !line.includes("-->")) closes = (next) => next.includes("-->");
    else if (line.trim() !== "") continue;
    lines[at] = "";
  }
  return lines.join("\n");
}

function* linksIn(node: Nodes): Generator<{ url: string; line: number }> {
  const isNote = node.type === "definition" && node.identifier.startsWith("^");
  if ("url" in node && !isNote) yield { url: node.url, line: node.position?.start.line ?? 1 };
  for (const child of "children" in node ? node.children : []) yield* linksIn(child);
}

/**
 * The links of a Markdown text, with LF line ends, whose files do not exist. Code, comments and frontmatter have no links.
 * Parsing Markdown is slow, so only the paragraphs that seem to have such a link are parsed, and only as they are asked for.
 */
export function* missingLinks(text: string, exists: (path: string) => boolean): Generator<FileLink> {
  if (!/\][(:]/.test(text)) return;
  const isMissing = (path: string | null): path is string => path !== null && !exists(path);
  let before = 0;
  for (const block of proseOf(text).split(/(?<=\n\n)/)) {
    const suspects = [...block.matchAll(ADDRESS)].filter(([, long, short]) =>
      isMissing(pathOf(long ?? short ?? "")),
    );
    for (const { url, line } of suspects.length > 0
      ? linksIn(fromMarkdown(block.slice(0, MOST_PARSED_CHARS)))
      : []) {
      const path = pathOf(url);
      if (isMissing(path)) yield { path, line: before + line };
    }
    before += block.split("\n").length - 1;
  }
}
