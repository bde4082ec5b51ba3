import { Buffer } from "node:buffer";
import { InputError } from "@whetstone/core";

import { decode } from "./decode";
import { type Encoding, toBytes } from "./encodings";

/** A file's whole text, with its BOM and its own line ends. Encoding it gives the file's bytes again. */
export type ExactText = { text: string; encoding: Encoding };

/** Returns null for a file that is not text. */
export function readExactText(bytes: Uint8Array): ExactText | null {
  try {
    const { bom, text, encoding } = decode(bytes, "");
    return Buffer.compare(toBytes(bom + text, encoding), bytes) === 0 ? { text: bom + text, encoding } : null;
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

/** Writes UTF-8 instead when the encoding lacks one of the text's characters. */
export function writeExactText({ text, encoding }: ExactText): Uint8Array {
  return toBytes(text, encoding);
}
