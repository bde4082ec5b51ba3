import { Buffer } from "node:buffer";
import { crc32, inflateRawSync } from "node:zlib";
import { InputError } from "@whetstone/core";

import { type Bounds, checkTotals, innerPath, quotePath, tooLarge } from "./bounds";
import { openZip, type ZipFile } from "./open-zip";
import { MOST_LISTED } from "./rules";
import { type PackageEntry, UNIX_TYPES } from "./write-zip";

const STORED = 0;
const DEFLATED = 8;
const FILE_TYPE = 0o170000;
const UNIX_HOSTS = [3, 19];

const asBuffer = (bytes: Uint8Array): Buffer => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);

export function isZip(bytes: Uint8Array): boolean {
  return /^504b(0304|0506)/.test(asBuffer(bytes).toString("hex", 0, 4));
}

/** The Unix type and permission bits, or 0 when the zip was made on a system that has none. */
const modeOf = ({ entry }: ZipFile): number =>
  UNIX_HOSTS.includes(entry.versionMadeBy >> 8) ? entry.externalFileAttributes >>> 16 : 0;

function checkReadable({ what }: Bounds, { name, entry }: ZipFile): void {
  if (entry.isEncrypted()) throw new InputError(`${what} is locked with a password. Save it without one.`);
  if ([STORED, DEFLATED].includes(entry.compressionMethod)) return;
  throw new InputError(
    `${what} packs ${quotePath(name)} by a method that Whetstone does not read. Zip it again with Deflate.`,
  );
}

function listFiles(zip: Buffer, bounds: Bounds, skip: (path: string) => boolean): Map<string, ZipFile> {
  const files = new Map<string, ZipFile>();
  let claimedBytes = 0;
  let packedTotal = 0;
  let listed = 0;
  for (const file of openZip(zip)) {
    if (++listed > MOST_LISTED) checkTotals(bounds, listed, 0);
    const path = innerPath(bounds.what, file.name);
    const isFolder =
      path === "" || /[\\/]$/.test(file.name) || (modeOf(file) & FILE_TYPE) === UNIX_TYPES.folder;
    if (isFolder || skip(path)) continue;
    if (files.has(path)) {
      throw new InputError(`${bounds.what} holds ${quotePath(path)} twice. Make it again with one of them.`);
    }
    files.set(path, file);
    claimedBytes += file.entry.uncompressedSize;
    packedTotal += file.entry.compressedSize;
    checkTotals(bounds, files.size, claimedBytes);
    checkReadable(bounds, file);
  }
  // Some zip bombs list the same packed bytes under many names.
  if (packedTotal > zip.length) throw new RangeError("The files overlap");
  return files;
}

function unpack({ entry, packedBytes }: ZipFile, roomBytes: number): Uint8Array {
  const packed = packedBytes();
  const isPlain = entry.compressionMethod === STORED || packed.length === 0;
  // The limit applies to what really comes out, because a zip can claim any size.
  const bytes = isPlain ? packed : inflateRawSync(packed, { maxOutputLength: roomBytes + 1 });
  if (bytes.length !== entry.uncompressedSize || crc32(bytes) !== entry.crc32)
    throw new RangeError("Bad checksum");
  return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** Unpacks a zip, or refuses it if it is past `bounds`. Paths that `skip` accepts are neither counted nor unpacked. */
export function readZip(
  archive: Uint8Array,
  bounds: Bounds,
  skip: (path: string) => boolean = () => false,
): PackageEntry[] {
  const zip = asBuffer(archive);
  let roomBytes = bounds.maxBytes;
  try {
    return [...listFiles(zip, bounds, skip)].map(([path, file]) => {
      const bytes = unpack(file, roomBytes);
      roomBytes -= bytes.length;
      const mode = modeOf(file);
      const link = (mode & FILE_TYPE) === UNIX_TYPES.link;
      return { path, bytes, link, executable: mode === 0 ? undefined : (mode & 0o100) !== 0 };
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
  let listed = 0;
  try {
    for (const { name } of openZip(zip)) {
      if (name.split(/[\\/]/).at(-1)?.toLowerCase() === fileName.toLowerCase()) return true;
      if (++listed > MOST_LISTED) break;
    }
    return false;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    // A zip that is cut short has lost its table of contents, but each name is also stored beside its file.
    return zip.includes(fileName);
  }
}
