import type { Nodes } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";

/** A link to a file, by a path from the folder of the text that has it. */
export type FileLink = { path: string; line: number };

/** Finds what may be the address of a link or of a definition. It also matches some text that is neither. */
const ADDRESS =
  /(?:\]\(|^ {0,3}\[[^\]\n]{1,999}\]:)[ \t]*(?:<([^<>\n]{1,999})>|((?:[^\s()]|\([^\s()]{0,99}\)){1,999}))/gm;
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

/** The text with its top-level code fences left blank. */
function withoutFences(text: string): string {
  let open = "";
  const lines = text.split("\n").map((line) => {
    const [, fence = "", rest = ""] = /^ {0,3}(`{3,}|~{3,})(.*)/.exec(line) ?? [];
    const wasOpen = open !== "";
    if (!wasOpen && line.startsWith(fence) && !rest.includes("`")) open = fence;
    else if (wasOpen && fence.startsWith(open) && rest.trim() === "") open = "";
    return wasOpen || open !== "" ? "" : line;
  });
  return lines.join("\n");
}

/**
 * The links of a Markdown text, with LF line ends, whose files do not exist. Code, comments and frontmatter have no links.
 * Parsing Markdown is slow, so a text is parsed only as far as it seems to have such a link.
 */
export function missingLinks(text: string, exists: (path: string) => boolean): FileLink[] {
  if (!/\][(:]/.test(text)) return [];
  const isMissing = (path: string | null): path is string => path !== null && !exists(path);
  const prose = withoutFences(text.replace(FRONTMATTER, (all) => all.replace(/[^\n]/g, "")));
  const suspects = [...prose.matchAll(ADDRESS)].filter(([, long, short]) =>
    isMissing(pathOf(long ?? short ?? "")),
  );
  const last = suspects.at(-1);
  if (!last) return [];
  const end = prose.indexOf("\n\n", last.index);
  const missing: FileLink[] = [];
  const nodes: Nodes[] = [fromMarkdown(end < 0 ? prose : prose.slice(0, end))];
  for (const node of nodes) {
    if ("children" in node) for (const child of node.children) nodes.push(child);
    const isNote = node.type === "definition" && node.identifier.startsWith("^");
    const path = "url" in node && !isNote ? pathOf(node.url) : null;
    if (isMissing(path)) missing.push({ path, line: node.position?.start.line ?? 1 });
  }
  return missing.sort((a, b) => a.line - b.line);
}
