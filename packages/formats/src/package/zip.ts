import { Buffer } from "node:buffer";
import { crc32, inflateRawSync } from "node:zlib";
import { InputError } from "@whetstone/core";
import { type Bounds, checkTotals, innerPath, quotePath, tooLarge } from "./bounds";
import { MOST_LISTED } from "./rules";
import { type PackageEntry, UNIX_TYPES } from "./write-zip";
import { packedBytes, type ZipRecord, zipRecords } from "./zip-directory";

const STORED = 0;
const DEFLATED = 8;
const FILE_TYPE = 0o170000;

const asBuffer = (bytes: Uint8Array): Buffer => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);

export function isZip(bytes: Uint8Array): boolean {
  return /^504b(0304|0506)/.test(asBuffer(bytes).toString("hex", 0, 4));
}

function checkReadable({ what }: Bounds, { name, encrypted, method }: ZipRecord): void {
  if (encrypted) throw new InputError(`${what} is locked with a password. Save it without one.`);
  if (method === STORED || method === DEFLATED) return;
  throw new InputError(
    `${what} packs ${quotePath(name)} by a method that Whetstone does not read. Zip it again with Deflate.`,
  );
}

function listFiles(zip: Buffer, bounds: Bounds, skip: (path: string) => boolean): Map<string, ZipRecord> {
  const files = new Map<string, ZipRecord>();
  let claimedBytes = 0;
  let packedTotal = 0;
  let records = 0;
  for (const record of zipRecords(zip)) {
    if (++records > MOST_LISTED) checkTotals(bounds, records, 0);
    const path = innerPath(bounds.what, record.name);
    const isFolder =
      path === "" || /[\\/]$/.test(record.name) || (record.mode & FILE_TYPE) === UNIX_TYPES.folder;
    if (isFolder || skip(path)) continue;
    if (files.has(path)) {
      throw new InputError(`${bounds.what} holds ${quotePath(path)} twice. Make it again with one of them.`);
    }
    files.set(path, record);
    claimedBytes += record.size;
    packedTotal += record.packedSize;
    checkTotals(bounds, files.size, claimedBytes);
    checkReadable(bounds, record);
  }
  // Files that share their packed bytes would have them inflated over and over.
  if (packedTotal > zip.length) throw new RangeError("The files overlap");
  return files;
}

function unpack(zip: Buffer, record: ZipRecord, roomBytes: number): Uint8Array {
  const packed = packedBytes(zip, record);
  // zlib stops at the limit. fflate would either trust the header or work through the whole stream.
  const isPlain = record.method === STORED || packed.length === 0;
  const bytes = isPlain ? packed : inflateRawSync(packed, { maxOutputLength: roomBytes + 1 });
  if (bytes.length !== record.size || crc32(bytes) !== record.checksum) throw new RangeError("Bad checksum");
  return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** The files of a zip, never more than `bounds` allow. A path that `skip` picks is neither counted nor unpacked. */
export function readZip(
  archive: Uint8Array,
  bounds: Bounds,
  skip: (path: string) => boolean = () => false,
): PackageEntry[] {
  const zip = asBuffer(archive);
  let roomBytes = bounds.maxBytes;
  try {
    return [...listFiles(zip, bounds, skip)].map(([path, record]) => {
      const bytes = unpack(zip, record, roomBytes);
      roomBytes -= bytes.length;
      const link = (record.mode & FILE_TYPE) === UNIX_TYPES.link;
      return { path, bytes, link, executable: record.mode === 0 ? undefined : (record.mode & 0o100) !== 0 };
    });
  } catch (cause) {
    const { code = "" } = cause as NodeJS.ErrnoException;
    if (code === "ERR_BUFFER_TOO_LARGE") throw tooLarge(bounds);
    if (!(cause instanceof RangeError) && !code.startsWith("Z_")) throw cause;
    throw new InputError(`${bounds.what} is damaged or cut short. Save or download it again.`, { cause });
  }
}

/** Whether a zip lists a file of this name, in any folder and any letter case. Nothing is unpacked. */
export function zipHolds(archive: Uint8Array, fileName: string): boolean {
  const zip = asBuffer(archive);
  let records = 0;
  try {
    for (const { name } of zipRecords(zip)) {
      if (name.split(/[\\/]/).at(-1)?.toLowerCase() === fileName.toLowerCase()) return true;
      if (++records > MOST_LISTED) break;
    }
    return false;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    // One that is cut short has lost its table of contents, but each file's name is also beside its bytes.
    return zip.includes(fileName);
  }
}
