import { LIMITS } from "@whetstone/core";
import { isMap, isSeq, type ParsedNode } from "yaml";

import type { BadRow } from "../../../dataset-types";
import { lineEnd } from "../../../text/lines";
import { tooDeep } from "../../limits";
import { labelOfList } from "../../names";
import { RowFault } from "../../table";
import { isBlank, textOf, type Value } from "../../value";
import { REPEATED_KEY, type Warnings } from "../../warnings";
import type { ParsedDocument } from "../document";
import { List, LoneText, type Outline } from "../lists";
import { type Span, splitBlock } from "./blocks";
import { type Piece, parsePiece } from "./parse";
import { YamlValues } from "./values";

/** A key whose value is all on the lines below it. */
const LONE_KEY = /^ *(?:"([\w -]+)"|'([\w -]+)'|(\w[\w -]{0,200}?)) ?:(?:[ \t]+(?:#.*)?)?$/;

/** Adds line numbers to a parsed value. `node` has them, unless the value came from an alias. */
function outlineOf(value: Value, node: ParsedNode | null | undefined, piece: Piece, line: number): Outline {
  const lineOf = (part?: ParsedNode | null): number => (part ? piece.lineAt(part.range[0]) : line);
  if (Array.isArray(value)) {
    const list = new List();
    for (const [index, item] of value.entries())
      list.items.push({ line: lineOf(isSeq(node) ? node.items[index] : null), value: item });
    return list;
  }
  if (!(value instanceof Map)) return value;
  const parts = new Map(isMap(node) ? node.items.map((pair) => [String(pair.key), pair.value]) : []);
  const entries = new Map<string, Outline>();
  for (const [key, inner] of value) {
    const part = parts.get(key);
    if (typeof inner === "string" && labelOfList(key) && !isBlank(inner)) {
      const lone = new LoneText();
      lone.items.push({ line: lineOf(part), value: textOf(inner) });
      entries.set(key, lone);
    } else entries.set(key, outlineOf(inner, part, piece, lineOf(part)));
  }
  return entries;
}

/**
 * Reads YAML down to its outermost lists, and gives the library one item at a time. Given a whole file, the library
 * needs a hundred times the file's size in memory, and one unclosed quote swallows the rows below it.
 */
export class YamlOutliner {
  private readonly values: YamlValues;

  constructor(
    private readonly text: string,
    private readonly warnings: Warnings,
  ) {
    this.values = new YamlValues(warnings);
  }

  document(span: Span): ParsedDocument {
    const faults: BadRow[] = [];
    const root = this.block(span, 0, faults) ?? this.whole(span, 0, faults);
    return { line: span.line, root, faults };
  }

  private parse(span: Span, depth: number): BadRow | (Piece & { value: Value }) {
    try {
      const piece = parsePiece(this.text, span);
      return { ...piece, value: this.values.read(piece.node, piece, depth) };
    } catch (fault) {
      if (!(fault instanceof RowFault)) throw fault;
      return { line: span.line, cause: fault.cause };
    }
  }

  private whole(span: Span, depth: number, faults: BadRow[]): Outline {
    const parsed = this.parse(span, depth);
    if (!("cause" in parsed)) return outlineOf(parsed.value, parsed.node, parsed, span.line);
    faults.push(parsed);
    return null;
  }

  private block(span: Span, depth: number, faults: BadRow[]): Outline | undefined {
    const block = splitBlock(this.text, span);
    if (!block) return undefined;
    if (depth >= LIMITS.nesting) throw tooDeep(span.line);
    return block.kind === "list" ? this.list(block.parts, depth) : this.object(block.parts, depth, faults);
  }

  private list(parts: Span[], depth: number): List {
    const list = new List();
    for (const part of parts) {
      const parsed = this.parse(part, depth);
      if ("cause" in parsed) list.items.push(parsed);
      else for (const value of [parsed.value].flat()) list.items.push({ line: part.line, value });
    }
    return list;
  }

  private object(parts: Span[], depth: number, faults: BadRow[]): Outline {
    const entries = new Map<string, Outline>();
    for (const part of parts) {
      for (const [key, value] of this.entry(part, depth, faults)) {
        if (entries.has(key)) this.warnings.add(REPEATED_KEY, part.line);
        entries.set(key, value);
      }
    }
    return entries;
  }

  private entry(part: Span, depth: number, faults: BadRow[]): Iterable<[string, Outline]> {
    const end = lineEnd(this.text, part.start);
    const key = LONE_KEY.exec(this.text.slice(part.start, end))?.slice(1).join("");
    const below = { start: end + 1, end: part.end, line: part.line + 1 };
    const block = key === undefined ? undefined : this.block(below, depth + 1, faults);
    if (key !== undefined && block !== undefined) return [[key, block]];
    const known = faults.length;
    const parsed = this.whole(part, depth, faults);
    if (parsed instanceof Map) return parsed;
    if (faults.length === known)
      faults.push({ line: part.line, cause: "Broken YAML. The line has no key. Check its indentation." });
    return [];
  }
}
