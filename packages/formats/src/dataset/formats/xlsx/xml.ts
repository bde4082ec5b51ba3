/// <reference path="./saxen.d.ts" />
import { Buffer } from "node:buffer";

import { InputError } from "@whetstone/core";
import { Parser } from "saxen";

const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };

export function damaged(cause?: unknown): InputError {
  return new InputError("The workbook is damaged. Open it and save it again, as xlsx or CSV.", { cause });
}

/** Saxen's own decoder halves an emoji. No entity that a document declares is expanded. */
export function unescapeXml(text: string): string {
  if (!text.includes("&")) return text;
  return text.replace(/&(?:(amp|lt|gt|quot|apos)|#(\d{1,7}|x[\da-fA-F]{1,6}));/g, (whole, name, code) => {
    if (name) return ENTITIES[name] ?? whole;
    const point = Number(`0${code}`);
    return point <= 0x10ffff ? String.fromCodePoint(point) : whole;
  });
}

/** Values are still escaped. */
export type Attributes = Record<string, string | undefined>;

/** Names come without their namespace prefix. `close` returns true to stop reading. */
type Visitor = {
  open(name: string, attributes: () => Attributes): void;
  text?(text: string): void;
  close?(name: string): boolean;
};

const local = (name: string): string => name.slice(name.indexOf(":") + 1);

export function walkXml(bytes: Uint8Array, visitor: Visitor): void {
  const parser = new Parser();
  parser.on("openTag", (name, attributes) => visitor.open(local(name), attributes));
  parser.on("closeTag", (name) => visitor.close?.(local(name)) && parser.stop());
  parser.on("text", (text) => visitor.text?.(unescapeXml(text)));
  parser.on("cdata", (text) => visitor.text?.(text));
  parser.on("error", (error) => {
    throw damaged(error);
  });
  parser.parse(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength).toString("utf8").trimStart());
}
