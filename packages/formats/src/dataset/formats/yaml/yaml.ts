import { firstLines, lineEnd } from "../../../text/lines";
import { checkRowCount } from "../../limits";
import type { TextFormat } from "../../table";
import type { Warnings } from "../../warnings";
import { type ParsedDocument, tableOfDocuments } from "../document";
import { contentLines, type Span } from "./blocks";
import { YamlOutliner } from "./outline";

const KEY = /^(?:"[^"]*"|'[^']*'|[^\s,;|"'][^,;|\t:]*):(?:\s|$)/;
const MARKER = /^(?:---|\.\.\.)(?:\s|$)/;

const NO_BREAK_SPACES = {
  code: "no-break-spaces",
  message: "No-break spaces at the start of a line, or after its key, were read as plain ones.",
};

function matches(text: string): boolean {
  const lines = firstLines(text, 300).filter((line) => !/^\s*#/.test(line));
  const [first = ""] = lines;
  if (/^(?:---\s*(?:#.*)?$|%YAML)/.test(first)) return true;
  const opens = (line: string): boolean =>
    /^-(?:[ \u00A0]|$)/.test(line) || KEY.test(line) || MARKER.test(line);
  // A few lines may be broken. A CSV under a title such as “Note: draft” has hardly any that fit.
  const fitting = lines.filter((line) => opens(line) || /^[\s\]}]/.test(line)).length;
  return opens(first.trimStart()) && fitting >= lines.length * 0.8;
}

function documentSpans(text: string): Span[] {
  const spans: Span[] = [];
  let open: Span | null = null;
  for (const { start, line, indent } of contentLines(text, { start: 0, end: text.length, line: 1 })) {
    const head = indent === 0 ? text.slice(start, start + 4) : "";
    const isMarker = MARKER.test(head);
    if (open && isMarker) open.end = start;
    if (isMarker) open = null;
    const isEmpty = isMarker
      ? /^\s*(?:#.*)?$/.test(text.slice(start + 3, lineEnd(text, start)))
      : head[0] === "%";
    if (open || isEmpty) continue;
    open = { start, end: text.length, line };
    checkRowCount(spans.push(open));
  }
  return spans;
}

/** YAML that was copied from a web page has no-break spaces where its syntax needs plain ones. */
function withPlainSpaces(text: string, warnings: Warnings): string {
  if (!text.includes("\u00A0")) return text;
  return text.replace(/^[ \u00A0-]*(?:[\w-]{1,100}:\u00A0)?/gm, (start) => {
    if (start.includes("\u00A0")) warnings.add(NO_BREAK_SPACES);
    return start.replaceAll("\u00A0", " ");
  });
}

export function yamlDocuments(written: string, warnings: Warnings): ParsedDocument[] {
  const text = withPlainSpaces(written, warnings);
  const outliner = new YamlOutliner(text, warnings);
  return documentSpans(text).map((span) => outliner.document(span));
}

export const yaml: TextFormat = {
  matches,
  read: (text, warnings, _options, references) =>
    tableOfDocuments(yamlDocuments(text, warnings), warnings, references),
};
