import { Zip, ZipDeflate, ZipPassThrough } from "fflate";

/** `executable` is left out where the system has no such mark, as on Windows or in a browser. */
export type PackageFile = { path: string; bytes: Uint8Array; executable?: boolean };

/** The bytes of a symbolic link are the path that it points to. */
export type PackageEntry = PackageFile & { link?: boolean };

export const UNIX_TYPES = { file: 0o100000, folder: 0o040000, link: 0o120000 };

/** The same files always give the same bytes. */
export function writeZip(
  entries: readonly PackageEntry[],
  { compress = true } = {},
): Uint8Array<ArrayBuffer> {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for (const { path, bytes, executable, link } of entries) {
    const file = compress ? new ZipDeflate(path) : new ZipPassThrough(path);
    if (link || executable !== undefined) {
      file.os = 3;
      file.attrs = ((link ? UNIX_TYPES.link : UNIX_TYPES.file) | (executable ? 0o755 : 0o644)) << 16;
    }
    // In local time, as a zip's dates are.
    file.mtime = new Date(2000, 0, 1);
    zip.add(file);
    file.push(bytes, true);
  }
  zip.end();
  const whole = new Uint8Array(chunks.reduce((total, { length }) => total + length, 0));
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}
