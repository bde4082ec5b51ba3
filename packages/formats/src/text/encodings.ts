import { Buffer } from "node:buffer";

export const ENCODINGS = ["utf-8", "utf-16le", "utf-16be", "windows-1252"] as const;
export type Encoding = (typeof ENCODINGS)[number];

type Codec = { decode(bytes: Buffer): string; encode(text: string): Buffer };

// Bytes 0x80 to 0x9F. Some releases of Node's TextDecoder read them as Latin-1, so we map them here.
const WINDOWS_HIGH = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";

export const CODECS: Record<Encoding, Codec> = {
  "utf-8": {
    decode: (bytes) => bytes.toString("utf8"),
    encode: (text) => Buffer.from(text, "utf8"),
  },
  "utf-16le": {
    decode: (bytes) => bytes.toString("utf16le"),
    encode: (text) => Buffer.from(text, "utf16le"),
  },
  "utf-16be": {
    decode: (bytes) => Buffer.from(bytes).swap16().toString("utf16le"),
    encode: (text) => Buffer.from(text, "utf16le").swap16(),
  },
  "windows-1252": {
    decode: (bytes) =>
      bytes
        .toString("latin1")
        .replace(/[\x80-\x9F]/g, (byte) => WINDOWS_HIGH.charAt(byte.charCodeAt(0) - 0x80)),
    encode: (text) =>
      Buffer.from(
        text.replace(/[\u0100-\uFFFF]/g, (character) => {
          const at = WINDOWS_HIGH.indexOf(character);
          return at < 0 ? "?" : String.fromCharCode(0x80 + at);
        }),
        "latin1",
      ),
  },
};
