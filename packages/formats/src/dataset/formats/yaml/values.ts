import { InputError, LIMITS, storable } from "@whetstone/core";
import { type Alias, isAlias, isMap, isScalar, type ParsedNode, type Scalar, type YAMLMap } from "yaml";

import { UNSTORABLE } from "../../../text/plain";
import { megabytes } from "../../../text/size";
import { checkValueCount, tooDeep } from "../../limits";
import { RowFault } from "../../table";
import { itemsOf, LonePair, Numeral, textOf, type Value } from "../../value";
import { quote, REPEATED_KEY, type Warnings } from "../../warnings";
import type { Piece } from "./parse";

/** The size counted for each node on top of its text, so that aliases of empty lists count towards the limit. */
const NODE_CHARS = 16;

const CUT_AT_COMMENT = {
  code: "yaml-comment",
  message:
    "YAML ends a text at “ #”, so what follows it was not read. If it is part of the text, put the whole text in quotes.",
};

const WORDS = new Map<string, Value>([
  ...["", "~", "null", "Null", "NULL"].map((word): [string, Value] => [word, null]),
  ["true", true],
  ["false", false],
]);

const isPlain = (node: ParsedNode | null): node is Scalar.Parsed => isScalar(node) && node.type === "PLAIN";

type Anchored = { value: Value; chars: number; height: number };

/** Turns YAML nodes into values. An alias shares its anchor's value, but counts in full towards the size limits. */
export class YamlValues {
  private readonly anchors = new Map<string, Anchored>();
  /** Running totals, with aliases written out. */
  private chars = 0;
  private aliasChars = 0;
  private deepest = 0;
  private nodes = 0;

  constructor(private readonly warnings: Warnings) {}

  /** `depth` is how many lists and objects are around the node. */
  read(node: ParsedNode | null, piece: Piece, depth: number): Value {
    if (node === null) return null;
    checkValueCount(++this.nodes);
    if (isAlias(node)) return this.alias(node, piece.lineAt(node.range[0]), depth);
    const { chars, deepest } = this;
    this.chars += NODE_CHARS;
    this.deepest = isScalar(node) ? depth : depth + 1;
    if (this.deepest > LIMITS.nesting) throw tooDeep(piece.lineAt(node.range[0]));

    let value: Value;
    if (isScalar(node)) value = this.scalar(node, piece);
    else if (isMap(node)) value = this.object(node, piece, depth + 1);
    else value = node.items.map((item) => this.read(item, piece, depth + 1));
    if (node.anchor)
      this.anchors.set(node.anchor, { value, chars: this.chars - chars, height: this.deepest - depth });
    this.deepest = Math.max(deepest, this.deepest);
    return value;
  }

  private alias({ source }: Alias, line: number, depth: number): Value {
    const anchored = this.anchors.get(source);
    if (!anchored) {
      throw new RowFault(
        `The alias ${quote(`*${source}`)} has no anchor above it. If it is text, put it in quotes.`,
      );
    }
    const { value, chars, height } = anchored;
    this.chars += chars;
    this.aliasChars += chars;
    this.deepest = Math.max(this.deepest, depth + height);
    if (depth + height > LIMITS.nesting) throw tooDeep(line);
    if (chars <= LIMITS.cellBytes && this.aliasChars <= LIMITS.datasetBytes) return value;
    throw new InputError(
      `YAML aliases expand past the limit at line ${line}: ${megabytes(LIMITS.cellBytes)} for one, and ` +
        `${megabytes(LIMITS.datasetBytes)} for all. Write the cases out, with fewer aliases.`,
    );
  }

  /** A scalar is a number or a boolean only if JSON spells it the same way, so `0071` and `Yes` stay text. */
  private scalar(node: Scalar.Parsed, piece: Piece): Value {
    const text = storable(node.source);
    this.chars += text.length;
    if (text !== node.source) this.warnings.add(UNSTORABLE, piece.lineAt(node.range[0]));
    if (node.type !== "PLAIN" || node.tag?.endsWith(":str")) return text;
    if (/^\S/.test(node.comment ?? "")) this.warnings.add(CUT_AT_COMMENT, piece.lineAt(node.range[0]));
    const word = WORDS.get(text);
    if (word !== undefined) return word;
    return /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]\d+)?$/.test(text) ? new Numeral(text) : text;
  }

  private object(node: YAMLMap.Parsed, piece: Piece, depth: number): Map<string, Value> {
    const entries = new Map<string, Value>();
    const merged: Value[] = [];
    for (const pair of node.items) {
      if (isMap(pair.key))
        throw new RowFault(
          "YAML reads “{{” as the start of an object. Put a text such as {{name}} in quotes.",
        );
      const key = textOf(this.read(pair.key, piece, depth));
      const value = this.read(pair.value, piece, depth);
      if (node.items.length === 1 && !node.flow && key !== "<<" && isPlain(pair.key) && isPlain(pair.value))
        return new LonePair(key, value, storable(`${key}: ${pair.value.source}`).trim());
      if (entries.has(key)) this.warnings.add(REPEATED_KEY, piece.lineAt(pair.key.range[0]));
      if (key === "<<") merged.push(value);
      else entries.set(key, value);
    }
    for (const defaults of merged.flatMap(itemsOf)) {
      if (!(defaults instanceof Map)) throw new RowFault("“<<” must be given an object to merge.");
      for (const [key, value] of defaults) if (!entries.has(key)) entries.set(key, value);
    }
    return entries;
  }
}
