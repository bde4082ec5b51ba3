import { Buffer } from "node:buffer";
import { crc32, inflateRawSync } from "node:zlib";
import { InputError } from "@whetstone/core";
import { Zip, ZipDeflate, ZipPassThrough } from "fflate";
import { type Bounds, checkTotals, innerPath, quotePath, tooLarge } from "./bounds";
import { packedBytes, type ZipRecord, zipRecords } from "./zip-directory";

export type PackageFile = { path: string; bytes: Uint8Array; executable?: boolean };

/** The bytes of a symbolic link are the path that it points to. */
export type PackageEntry = PackageFile & { link?: boolean };

const STORED = 0;
const DEFLATED = 8;
const FILE_TYPE = 0o170000;
const TYPES = { file: 0o100000, folder: 0o040000, link: 0o120000 };

export function isZip(bytes: Uint8Array): boolean {
  return /^504b(0304|0506)/.test(Buffer.from(bytes.subarray(0, 4)).toString("hex"));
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
  for (const record of zipRecords(zip)) {
    const path = innerPath(bounds.what, record.name);
    const isFolder = path === "" || /[\\/]$/.test(record.name) || (record.mode & FILE_TYPE) === TYPES.folder;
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
  const zip = Buffer.from(archive.buffer, archive.byteOffset, archive.byteLength);
  let roomBytes = bounds.maxBytes;
  try {
    return [...listFiles(zip, bounds, skip)].map(([path, record]) => {
      const bytes = unpack(zip, record, roomBytes);
      roomBytes -= bytes.length;
      const link = (record.mode & FILE_TYPE) === TYPES.link;
      return { path, bytes, link, executable: !link && (record.mode & 0o100) !== 0 };
    });
  } catch (cause) {
    const { code = "" } = cause as NodeJS.ErrnoException;
    if (code === "ERR_BUFFER_TOO_LARGE") throw tooLarge(bounds);
    if (!(cause instanceof RangeError) && !code.startsWith("Z_")) throw cause;
    throw new InputError(`${bounds.what} is damaged or cut short. Save or download it again.`, { cause });
  }
}

/** The same files always give the same bytes. */
export function writeZip(entries: readonly PackageEntry[], { compress = true } = {}): Uint8Array {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for (const { path, bytes, executable, link } of entries) {
    const file = compress ? new ZipDeflate(path) : new ZipPassThrough(path);
    file.os = 3;
    file.attrs = ((link ? TYPES.link : TYPES.file) | (executable ? 0o755 : 0o644)) << 16;
    // In local time, as a zip's dates are.
    file.mtime = new Date(2000, 0, 1);
    zip.add(file);
    file.push(bytes, true);
  }
  zip.end();
  return Buffer.concat(chunks);
}
