// Splits a stream of JSON Lines of any size, in bounded memory.

import { Buffer } from "node:buffer";

const [NEWLINE, QUOTE, BACKSLASH, LETTER_U] = [0x0a, 0x22, 0x5c, 0x75];

/** In a line that is longer than this, each string is cut to it. Such strings are images and the output of tools. */
const STRING_BYTES = 256 * 1024;
/** A line that is still longer than this is not read. */
const LINE_BYTES = 4 * 1024 * 1024;

/** Gathers a line from its pieces, and leaves out the end of each long string. */
class LongLine {
  private readonly bytes = Buffer.allocUnsafe(LINE_BYTES);
  length = 0;
  /** How long the open string is so far, or -1 between strings. */
  private inString = -1;
  /** How many bytes of an escape are still to come, or -1 right after its backslash. */
  private escape = 0;
  private cutting = false;

  add(piece: Buffer): void {
    let { length, inString, escape: inEscape, cutting } = this;
    for (let at = 0; at < piece.length && length <= LINE_BYTES; at += 1) {
      const byte = piece[at] as number;
      if (inString < 0) {
        if (byte === QUOTE) inString = 0;
      } else if (inEscape !== 0) {
        inEscape = inEscape > 0 ? inEscape - 1 : byte === LETTER_U ? 4 : 0;
        inString += 1;
      } else if (byte === QUOTE) {
        inString = -1;
        cutting = false;
      } else {
        // The cut never falls inside an escape.
        if (inString >= STRING_BYTES) cutting = true;
        else inString += 1;
        if (byte === BACKSLASH) inEscape = -1;
      }
      if (!cutting) this.bytes[length++] = byte;
    }
    Object.assign(this, { length, inString, escape: inEscape, cutting });
  }

  /** The line, or null if it is too long. The next piece starts a new one. */
  take(): string | null {
    const text = this.length > LINE_BYTES ? null : this.bytes.toString("utf8", 0, this.length);
    Object.assign(this, { length: 0, inString: -1, escape: 0, cutting: false });
    return text;
  }
}

function objectIn(text: string | null): object | null {
  // Throwing is slow, and a file that is not a log at all may have millions of lines.
  if (!text?.startsWith("{") || !text.endsWith("}")) return null;
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** Reads one stream at a time, and uses the same buffer for them all. */
export class LineReader {
  private readonly long = new LongLine();

  /** Calls `heard` for each line that is not blank, with its object, or with null if it holds none. */
  async read(
    chunks: AsyncIterable<Buffer>,
    heard: (value: object | null, line: number) => void,
  ): Promise<void> {
    const { long } = this;
    let line = 0;
    function end(whole: string | null): void {
      const text = whole?.trim() ?? null;
      line += 1;
      if (text !== "") heard(objectIn(text), line);
    }
    // A stream that failed may have left the start of a line.
    long.take();
    for await (const chunk of chunks) {
      let from = 0;
      for (let to = chunk.indexOf(NEWLINE); to >= 0; to = chunk.indexOf(NEWLINE, from)) {
        if (long.length === 0 && to - from <= STRING_BYTES) end(chunk.toString("utf8", from, to));
        else {
          long.add(chunk.subarray(from, to));
          end(long.take());
        }
        from = to + 1;
      }
      long.add(chunk.subarray(from));
    }
    end(long.take());
  }
}
