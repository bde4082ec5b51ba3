import { Buffer, isUtf8 } from "node:buffer";
import { InputError } from "@whetstone/core";

import type { Warning } from "../dataset-types";
import { detectEncoding, type Encoding, toBytes, toText } from "./encodings";
import { lineAt, toLf } from "./lines";
import { UNSTORABLE } from "./plain";

/** A file's text with its own line ends. With the encoding and the BOM, it gives the same bytes again. */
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

function isBinary(text: string): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH);
  // Pasted terminal output is text, so the escape that starts its colour codes does not count.
  const controls = sample.replaceAll("\x1B", "").match(/[^\P{Cc}\t\n\v\f\r]/gu)?.length ?? 0;
  return controls > (controls > 2 ? sample.length / 20 : sample.length / 4);
}

/** A file that is UTF-8 but for a few stray bytes would be garbled by either encoding, so it is refused. */
function refuseDamagedUtf8(bytes: Uint8Array, isSurelyUtf8: boolean): void {
  const text = toText(bytes, "utf-8");
  const beyondAscii = text.replace(/[^\u0080-\uFFFF]+/g, "");
  const intact = beyondAscii.replaceAll("\uFFFD", "").length;
  if (!isSurelyUtf8 && intact <= beyondAscii.length - intact) return;
  const lf = toLf(text);
  throw new InputError(
    `Line ${lineAt(lf, lf.indexOf("\uFFFD"))} is not valid UTF-8, though the rest of the file is. ` +
      "Retype its accented characters, save the file as UTF-8, and try again.",
  );
}

/** `advice` ends the message for a file that is not text. `chosen` is the encoding that the user asked for. */
export function decode(bytes: Uint8Array, advice: string, chosen?: Encoding): Decoded {
  const head = Buffer.from(bytes.subarray(0, 8)).toString("hex");
  const kind = SIGNATURES.find(([signature]) => signature.test(head))?.[1];
  if (kind) throw new InputError(`The file is ${kind}, which Whetstone does not read. ${advice}`);

  const encoding = chosen ?? detectEncoding(bytes);
  if (encoding.startsWith("utf-16") && bytes.length % 2 === 1) {
    throw new InputError(
      `The file is UTF-16 that ends in half a character, so it may be cut short. ${advice}`,
    );
  }
  const whole = toText(bytes, encoding);
  if (isBinary(whole)) throw new InputError(`The file holds binary data, not text. ${advice}`);
  if (encoding === "utf-8" && !isUtf8(bytes)) refuseDamagedUtf8(bytes, true);
  if (encoding === "windows-1252" && !chosen) refuseDamagedUtf8(bytes, false);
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
  for (const tried of [encoding, "utf-8"] as const) {
    const bytes = new Uint8Array(toBytes(bom + text, tried));
    if (readsAs(bytes, bom + text)) return bytes;
  }
  throw new InputError("The edited text would not read back as text. Remove its control characters.");
}

export function encodingWarnings({ encoding, text }: Decoded): Warning[] {
  if (encoding.startsWith("utf-16") && text.includes("\uFFFD")) return [UNSTORABLE];
  if (encoding !== "windows-1252") return [];
  const message =
    "The file is not UTF-8, so it was read as Windows-1252. If any letters look wrong, save it as UTF-8.";
  return [{ code: "windows-1252", message }];
}
