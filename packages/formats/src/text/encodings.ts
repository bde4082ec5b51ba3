import { isUtf8 } from "node:buffer";
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { windows1252fromString } from "@exodus/bytes/single-byte.js";
import { utf8fromStringLoose } from "@exodus/bytes/utf8.js";
import { utf16fromStringLoose } from "@exodus/bytes/utf16.js";

export const ENCODINGS = ["utf-8", "utf-16le", "utf-16be", "windows-1252"] as const;
export type Encoding = (typeof ENCODINGS)[number];

/** Libraries that guess an encoding from statistics garble or refuse short files, so this follows fixed rules. */
export function detectEncoding(bytes: Uint8Array): Encoding {
  const marked = getBOMEncoding(bytes);
  if (marked) return marked;
  // With no BOM, UTF-16 shows as a zero on the same side of every ASCII character.
  const sample = bytes.subarray(0, 4096);
  const zeros = (side: number): number => sample.filter((byte, at) => byte === 0 && at % 2 === side).length;
  const [even, odd] = sample.includes(0) ? [zeros(0), zeros(1)] : [0, 0];
  const enough = Math.max(2, sample.length / 20);
  if (odd >= enough && odd > 4 * even) return "utf-16le";
  if (even >= enough && even > 4 * odd) return "utf-16be";
  return isUtf8(bytes) ? "utf-8" : "windows-1252";
}

/** Keeps a BOM. Node's own `TextDecoder` reads Windows-1252 as Latin-1 in some releases. */
export function toText(bytes: Uint8Array, encoding: Encoding): string {
  return new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes);
}

/** Writes UTF-8 instead when the encoding lacks one of the text's characters. */
export function toBytes(text: string, encoding: Encoding): Uint8Array {
  if (encoding === "utf-8") return utf8fromStringLoose(text);
  if (encoding === "utf-16le") return utf16fromStringLoose(text, "uint8-le");
  if (encoding === "utf-16be") return utf16fromStringLoose(text, "uint8-be");
  try {
    return windows1252fromString(text);
  } catch {
    return utf8fromStringLoose(text);
  }
}
