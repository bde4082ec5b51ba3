import { type Buffer, isUtf8 } from "node:buffer";
import yauzl, { type Entry } from "yauzl";

export type ZipFile = { name: string; entry: Entry; packedBytes(): Buffer };

const UTF8_NAME_FLAG = 0x800;

/** Makes yauzl synchronous: it calls back as soon as its reader does, and this one reads from memory. */
class MemoryReader extends yauzl.RandomAccessReader {
  constructor(private readonly zip: Buffer) {
    super();
  }

  override read(into: Buffer, offset: number, length: number, at: number, done: (error: null) => void): void {
    if (this.zip.copy(into, offset, at, at + length) < length) throw new RangeError("The zip ends early");
    done(null);
  }
}

function resultOf<Result>(call: (done: (error: Error | null, result: Result) => void) => void): Result {
  const outcome: { error?: Error | null; result?: Result } = {};
  call((error, result) => Object.assign(outcome, { error, result }));
  if (outcome.result === undefined) throw new RangeError("The zip is damaged", { cause: outcome.error });
  return outcome.result;
}

/** Lists a zip's files and folders without unpacking them. Throws a `RangeError` if the zip is damaged. */
export function* openZip(bytes: Buffer): Generator<ZipFile> {
  const options = { lazyEntries: true, autoClose: false, decodeStrings: false, validateEntrySizes: false };
  // yauzl refuses bytes after the end record, but tar pads a zip with zeros when it writes to a pipe.
  const end = bytes.lastIndexOf("PK\x05\x06", -22, "latin1");
  const size = Math.min(bytes.length, end + 22 + bytes.readUInt16LE(end + 20));
  const zip = resultOf<yauzl.ZipFile>((done) =>
    yauzl.fromRandomAccessReader(new MemoryReader(bytes), size, options, done),
  );
  while (zip.entriesRead < zip.entryCount) {
    const entry = resultOf<Entry>((done) => {
      zip.removeAllListeners().on("error", done);
      zip.on("entry", (next) => done(null, next)).readEntry();
    });
    // macOS writes names in UTF-8 without setting the flag that says so.
    const flags = isUtf8(entry.fileNameRaw) ? UTF8_NAME_FLAG : 0;
    yield {
      name: yauzl.getFileNameLowLevel(flags, entry.fileNameRaw, entry.extraFields, true),
      entry,
      packedBytes() {
        const { fileDataStart } = resultOf<{ fileDataStart: number }>((done) =>
          zip.readLocalFileHeader(entry, { minimal: true }, done),
        );
        return bytes.subarray(fileDataStart, fileDataStart + entry.compressedSize);
      },
    };
  }
}
