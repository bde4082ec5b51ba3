import { storable } from "@whetstone/core";
import { type Document, isAlias, isMap, isNode, isScalar, parseDocument } from "yaml";

/** A key's text, and where its value stands in the frontmatter. */
export type Field = {
  text: string;
  start: number;
  end: number;
  /** `loose` is a value that YAML does not read as text, taken as it is written. */
  style: "plain" | "quoted" | "block" | "loose";
};

type FrontmatterKey = { name: string; offset: number; text: string | null; isMap: boolean };

export type Frontmatter = {
  name: Field | null;
  description: Field | null;
  /** Every key at the top level, with its offset. Empty when the YAML cannot be read. */
  keys: FrontmatterKey[];
  /** The first thing that a strict reader refuses. */
  fault: { offset: number; cause: string } | null;
};

const STYLES = {
  PLAIN: "plain",
  QUOTE_DOUBLE: "quoted",
  QUOTE_SINGLE: "quoted",
  BLOCK_FOLDED: "block",
  BLOCK_LITERAL: "block",
} as const;

// The library's check for repeated keys takes quadratic time, so `repeatedKey` does that instead.
const parse = (yaml: string): Document.Parsed =>
  parseDocument(yaml, { uniqueKeys: false, prettyErrors: false });

function looseField(yaml: string, start: number, end: number): Field {
  const written = yaml.slice(start, end).trimEnd();
  const lines = written.split("\n").map((line) => line.trim());
  const text = lines.filter((line, at) => line !== "" && (at > 0 || !/^[>|][+-]?$/.test(line))).join(" ");
  return { text, start, end: start + written.length, style: "loose" };
}

function strictField(document: Document.Parsed, yaml: string, key: string): Field | null {
  if (!isMap(document.contents)) return null;
  const node = document.contents.items.findLast(
    (pair) => isScalar(pair.key) && pair.key.value === key,
  )?.value;
  if (!isNode(node)) return null;
  const [start, end] = node.range;
  const scalar = isAlias(node) ? node.resolve(document) : node;
  if (!isScalar(scalar)) return looseField(yaml, start, end);
  return {
    text: scalar.value === null ? "" : storable(scalar.source ?? ""),
    start,
    end: start + yaml.slice(start, end).trimEnd().length,
    style: isScalar(node) ? STYLES[node.type ?? "PLAIN"] : "quoted",
  };
}

/** Reads one key's lines alone, so that a fault in another key does not hide it. */
function lenientField(yaml: string, key: string): Field | null {
  const head = [...yaml.matchAll(new RegExp(`(?<=^|\\n)["']?${key}["']?[ \\t]*:[ \\t]*`, "g"))].at(-1);
  if (!head) return null;
  const valueStart = head.index + head[0].length;
  const length = yaml.slice(valueStart).search(/\n(?:#|["']?[\w.-]+["']?[ \t]*:)/);
  const end = length < 0 ? yaml.length : valueStart + length + 1;
  const entry = yaml.slice(head.index, end);
  const document = parse(entry);
  const field = document.errors.length === 0 ? strictField(document, entry, key) : null;
  if (!field) return looseField(yaml, valueStart, end);
  return { ...field, start: field.start + head.index, end: field.end + head.index };
}

function repeatedKey({ contents }: Document.Parsed): Frontmatter["fault"] {
  const seen = new Set<unknown>();
  for (const { key } of isMap(contents) ? contents.items : []) {
    if (!isScalar(key)) continue;
    if (seen.has(key.value)) return { offset: key.range[0], cause: "A key is given twice" };
    seen.add(key.value);
  }
  return null;
}

function keysOf({ contents }: Document.Parsed): FrontmatterKey[] {
  return (isMap(contents) ? contents.items : []).flatMap(({ key, value }) => {
    if (!isScalar(key)) return [];
    const text = isScalar(value) ? String(value.value ?? "") : null;
    return { name: String(key.value), offset: key.range[0], text, isMap: isMap(value) };
  });
}

export function readFrontmatter(yaml: string): Frontmatter {
  const document = parse(yaml);
  const [error] = document.errors;
  if (!error && (document.contents === null || isMap(document.contents))) {
    const [name, description] = [
      strictField(document, yaml, "name"),
      strictField(document, yaml, "description"),
    ];
    return { name, description, keys: keysOf(document), fault: repeatedKey(document) };
  }
  return {
    name: lenientField(yaml, "name"),
    description: lenientField(yaml, "description"),
    keys: [],
    fault: { offset: error?.pos[0] ?? 0, cause: error?.message ?? "Each key needs a colon and then a space" },
  };
}
