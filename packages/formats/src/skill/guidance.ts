import { Buffer } from "node:buffer";
import { LIMITS, storable } from "@whetstone/core";
import { type Decoded, decode, encodeLike } from "../text/decode";
import { ENCODINGS } from "../text/encodings";
import { writeExactText } from "../text/exact";
import { splitLines } from "../text/lines";
import { firstLineEnd, joinLines, patchLines } from "../text/patch";
import { plain } from "../text/plain";
import { checkSize } from "../text/size";

function open(bytes: Uint8Array): Decoded {
  checkSize("The guidance", bytes, LIMITS.skillBytes, "Shorten it.");
  return decode(bytes, "Save the guidance as UTF-8 text.");
}

/** Reads guidance. An empty file is allowed: it lets a run write guidance from nothing. */
export function readText(bytes: Uint8Array): string {
  return plain(open(bytes).text);
}

/** The original file with only its changed lines replaced. */
export function writeText(original: Uint8Array, text: string): Uint8Array {
  const file = open(original);
  const lines = patchLines(splitLines(file.text), plain(text), firstLineEnd(file.text));
  const bytes = encodeLike(file, joinLines(lines));
  checkSize("The edited guidance", bytes, LIMITS.skillBytes, "Shorten it.");
  return bytes;
}

/** Guidance as a version holds it: the exact text, with its BOM and line ends, and the encoding unless it is UTF-8. */
export type StoredGuidance = { guidance: string | null; guidanceEncoding?: string | null | undefined };

export function readGuidance(bytes: Uint8Array): StoredGuidance {
  const { bom, text, encoding } = open(bytes);
  return { guidance: storable(bom + text), guidanceEncoding: encoding === "utf-8" ? null : encoding };
}

/** The file that `readGuidance` read. */
export function guidanceBytes({ guidance, guidanceEncoding }: StoredGuidance): Uint8Array | null {
  const encoding = ENCODINGS.find((known) => known === guidanceEncoding) ?? "utf-8";
  return guidance === null ? null : writeExactText({ text: guidance, encoding });
}

/** Stored guidance as a person or a model reads it: with LF line ends and no BOM. */
export function plainGuidance(guidance: string | null): string | null {
  return guidance === null ? null : plain(guidance).replace(/^\uFEFF+/, "");
}

/** Stored guidance with a plain text in its place. The BOM and the ends of its lines stay as they were. */
export function editGuidance(original: string | null, text: string | null): string | null {
  if (original === null || text === null || original === plainGuidance(original)) return text;
  return Buffer.from(writeText(Buffer.from(original), text)).toString();
}
