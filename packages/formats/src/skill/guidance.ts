import { LIMITS } from "@whetstone/core";
import { type Decoded, decode, encodeLike } from "../text/decode";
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
