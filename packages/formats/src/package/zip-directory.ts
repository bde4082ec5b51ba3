import { type Buffer, isUtf8 } from "node:buffer";

/** One line of a zip's table of contents, as the archive claims it. */
export type ZipRecord = {
  name: string;
  /** The Unix type and permission bits, or 0 from a system that has none. */
  mode: number;
  encrypted: boolean;
  method: number;
  checksum: number;
  size: number;
  packedSize: number;
  offset: number;
};

const END = "PK\x05\x06";
const END_64 = 0x06064b50;
const END_64_LOCATOR = 0x07064b50;
const RECORD = 0x02014b50;
const LOCAL_HEADER = 0x04034b50;
const IN_ZIP_64 = 0xffffffff;
const UNIX_HOSTS = [3, 19];

/** The upper half of code page 437, which a zip's names use unless they are UTF-8. */
const CP437 =
  "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐" +
  "└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00A0";

/** Every fault of structure is a RangeError, as is a read past the end. */
function expectSignature(zip: Buffer, at: number, signature: number): void {
  if (zip.readUInt32LE(at) !== signature) throw new RangeError(`No signature at ${at}`);
}

function decodeName(bytes: Buffer): string {
  // macOS writes UTF-8 without setting the flag that says so.
  if (isUtf8(bytes)) return bytes.toString("utf8");
  return bytes.toString("latin1").replace(/[\x80-\xFF]/g, (high) => CP437.charAt(high.charCodeAt(0) - 128));
}

function findDirectory(zip: Buffer): { start: number; count: number } {
  const end = zip.lastIndexOf(END, -22, "latin1");
  if (end < 0) throw new RangeError("No end record");
  if (end < 20 || zip.readUInt32LE(end - 20) !== END_64_LOCATOR) {
    return { start: zip.readUInt32LE(end + 16), count: zip.readUInt16LE(end + 10) };
  }
  const end64 = Number(zip.readBigUInt64LE(end - 12));
  expectSignature(zip, end64, END_64);
  return { start: Number(zip.readBigUInt64LE(end64 + 48)), count: Number(zip.readBigUInt64LE(end64 + 32)) };
}

/** The 64-bit field holds, in order, only those numbers that did not fit. */
function widen(numbers: number[], extra: Buffer): number[] {
  if (!numbers.includes(IN_ZIP_64)) return numbers;
  let at = 0;
  while (extra.readUInt16LE(at) !== 1) at += 4 + extra.readUInt16LE(at + 2);
  let taken = 0;
  return numbers.map((value) =>
    value === IN_ZIP_64 ? Number(extra.readBigUInt64LE(at + 4 + 8 * taken++)) : value,
  );
}

export function* zipRecords(zip: Buffer): Generator<ZipRecord> {
  const { start, count } = findDirectory(zip);
  for (let index = 0, at = start; index < count; index++) {
    expectSignature(zip, at, RECORD);
    const nameEnd = at + 46 + zip.readUInt16LE(at + 28);
    const extraEnd = nameEnd + zip.readUInt16LE(at + 30);
    const narrow = [24, 20, 42].map((field) => zip.readUInt32LE(at + field));
    const [size = 0, packedSize = 0, offset = 0] = widen(narrow, zip.subarray(nameEnd, extraEnd));
    yield {
      name: decodeName(zip.subarray(at + 46, nameEnd)),
      mode: UNIX_HOSTS.includes(zip.readUInt8(at + 5)) ? zip.readUInt16LE(at + 40) : 0,
      encrypted: (zip.readUInt16LE(at + 8) & 1) === 1,
      method: zip.readUInt16LE(at + 10),
      checksum: zip.readUInt32LE(at + 16),
      size,
      packedSize,
      offset,
    };
    at = extraEnd + zip.readUInt16LE(at + 32);
  }
}

export function packedBytes(zip: Buffer, { offset, packedSize }: ZipRecord): Buffer {
  expectSignature(zip, offset, LOCAL_HEADER);
  const start = offset + 30 + zip.readUInt16LE(offset + 26) + zip.readUInt16LE(offset + 28);
  return zip.subarray(start, start + packedSize);
}
