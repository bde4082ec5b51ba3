import { sha256 } from "@whetstone/formats/package";

const bufferOf = (bytes: Uint8Array): Buffer => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
const withLf = (bytes: Buffer): string => bytes.toString("latin1").replaceAll("\r\n", "\n");

/** The hash of the file that a pointer of Git LFS stands for. Undefined for any other bytes. */
export function largeFileIdOf(bytes: Buffer): string | undefined {
  if (bytes.length > 1024) return undefined;
  return /^version https:\/\/git-lfs\S+\n(?:.*\n)*?oid sha256:([\da-f]{64})\n/.exec(
    bytes.toString("latin1"),
  )?.[1];
}

/**
 * Whether a file is what Git stored, but for its line ends or for Git LFS. `converts` says that Git changes line ends in this
 * checkout. If it does not, a script's line ends count, since CRLF breaks it.
 */
export function isSameContent(stored: Uint8Array, onDisk: Uint8Array, converts: boolean): boolean {
  const [before, after] = [bufferOf(stored), bufferOf(onDisk)];
  if (before.equals(after)) return true;
  const largeFile = largeFileIdOf(before);
  if (largeFile !== undefined) return largeFile === sha256(after);
  const isScript = before.toString("latin1", 0, 2) === "#!";
  return !before.includes(0) && (converts || !isScript) && withLf(before) === withLf(after);
}
