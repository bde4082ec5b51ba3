import { Buffer, isUtf8 } from "node:buffer";
import { InputError } from "@whetstone/core";
import type { Warning } from "../dataset-types";
import { CODECS, type Encoding } from "./encodings";
import { lineAt, toLf } from "./lines";

/** A file's text with its own line ends, and what it takes to make the same bytes again. */
export type Decoded = { text: string; encoding: Encoding; bom: string };

const SAMPLE_LENGTH = 4096;

/** Files that people pick by mistake, by their first bytes in hex. */
const SIGNATURES: [RegExp, string][] = [
  [/^504b0[35]0[46]/, "a spreadsheet or a zip archive"],
  [/^d0cf11e0/, "an old or password-protected Excel or Word file"],
  [/^255044462d/, "a PDF"],
  [/^1f8b08/, "a gzip archive"],
  [/^5041523115/, "a Parquet file"],
  [/^(89504e47|ffd8ff|474946383[79]61)/, "an image"],
  [/^(fffe0000|0000feff)/, "UTF-32 text"],
];

function detectEncoding(bytes: Buffer): Encoding {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // With no BOM, UTF-16 shows as a zero on the same side of every ASCII character.
  const sample = bytes.subarray(0, SAMPLE_LENGTH);
  const zeros = (side: number): number => sample.filter((byte, at) => byte === 0 && at % 2 === side).length;
  const [even, odd] = [zeros(0), zeros(1)];
  const enough = Math.max(2, sample.length / 20);
  if (odd >= enough && odd > 4 * even) return "utf-16le";
  if (even >= enough && even > 4 * odd) return "utf-16be";
  return isUtf8(bytes) ? "utf-8" : "windows-1252";
}

function isBinary(text: string): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH);
  // Pasted terminal output is text, so the escape that starts its colour codes does not count.
  const controls = sample.replaceAll("\x1B", "").match(/[^\P{Cc}\t\n\v\f\r]|\p{Cs}/gu)?.length ?? 0;
  return controls > (controls > 2 ? sample.length / 20 : sample.length / 4);
}

/** Read as Windows-1252, UTF-8 with a few stray bytes would have every other accent garbled. */
function refuseDamagedUtf8(bytes: Buffer, chosen: boolean): void {
  const text = bytes.toString("utf8");
  const beyondAscii = text.replace(/[^\u0080-\uFFFF]+/g, "");
  const intact = beyondAscii.replaceAll("\uFFFD", "").length;
  if (!chosen && intact <= beyondAscii.length - intact && !text.startsWith("\uFEFF")) return;
  const lf = toLf(text);
  throw new InputError(
    `Line ${lineAt(lf, lf.indexOf("\uFFFD"))} is not valid UTF-8, though the rest of the file is. ` +
      "Retype its accented characters, save the file as UTF-8, and try again.",
  );
}

/** `advice` is the next step for a person whose file is not text. `chosen` is their word on its encoding. */
export function decode(input: Uint8Array, advice: string, chosen?: Encoding): Decoded {
  const bytes = Buffer.from(input.buffer, input.byteOffset, input.byteLength);
  const head = bytes.toString("hex", 0, 8);
  const kind = SIGNATURES.find(([signature]) => signature.test(head))?.[1];
  if (kind) throw new InputError(`The file is ${kind}, which Whetstone does not read. ${advice}`);

  const encoding = chosen ?? detectEncoding(bytes);
  if (encoding.startsWith("utf-16") && bytes.length % 2 === 1) {
    throw new InputError(
      `The file is UTF-16 that ends in half a character, so it may be cut short. ${advice}`,
    );
  }
  const whole = CODECS[encoding].decode(bytes);
  if (isBinary(whole)) throw new InputError(`The file holds binary data, not text. ${advice}`);
  if (chosen ? chosen === "utf-8" && !isUtf8(bytes) : encoding === "windows-1252") {
    refuseDamagedUtf8(bytes, chosen !== undefined);
  }
  const bom = /^\uFEFF*/.exec(whole)?.[0] ?? "";
  return { text: whole.slice(bom.length), encoding, bom };
}

function readsAs(bytes: Uint8Array, whole: string): boolean {
  try {
    const { bom, text } = decode(bytes, "");
    return bom + text === whole;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** The bytes of `text` in the original's encoding, or in UTF-8 where they would not read back the same. */
export function encodeLike({ encoding, bom }: Decoded, text: string): Uint8Array {
  for (const codec of [CODECS[encoding], CODECS["utf-8"]]) {
    const bytes = new Uint8Array(codec.encode(bom + text));
    if (readsAs(bytes, bom + text)) return bytes;
  }
  throw new InputError("The edited text would not read back as text. Remove its control characters.");
}

export function encodingWarnings({ encoding }: Decoded): Warning[] {
  if (encoding !== "windows-1252") return [];
  const message =
    "The file is not UTF-8, so it was read as Windows-1252. If any letters look wrong, save it as UTF-8.";
  return [{ code: "windows-1252", message }];
}
