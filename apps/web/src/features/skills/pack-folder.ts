import { clutterIn, PACKAGE_LIMITS, writeZip } from "@whetstone/formats/package/pack";

import { formatNumber } from "@/lib/format";

/** A folder that was dropped, or the files of one that was picked. */
export type ChosenFolder = FileSystemDirectoryEntry | File[];

/** A path within the folder. Clutter has no file: only its name is sent, for the reader to report. */
type Found = { path: string; file?: File };

async function* walk(folder: FileSystemDirectoryEntry, prefix = ""): AsyncGenerator<Found> {
  const reader = folder.createReader();
  const next = (): Promise<FileSystemEntry[]> => new Promise((...settle) => reader.readEntries(...settle));
  // Each call gives only some of the entries.
  for (let entries = await next(); entries.length > 0; entries = await next()) {
    for (const entry of entries) {
      const path = prefix + entry.name;
      if (clutterIn(path)) yield { path };
      else if (entry.isDirectory) yield* walk(entry as FileSystemDirectoryEntry, `${path}/`);
      else
        yield {
          path,
          file: await new Promise((...settle) => (entry as FileSystemFileEntry).file(...settle)),
        };
    }
  }
}

function* list(files: readonly File[]): Generator<Found> {
  for (const file of files) {
    const path = file.webkitRelativePath.replace(/^[^/]*\//, "");
    const clutter = clutterIn(path);
    yield clutter ? { path: clutter } : { path, file };
  }
}

/** Zips a folder for the server's reader. It stops at the limits, so a huge folder is refused before it is read. */
export async function packFolder(folder: ChosenFolder): Promise<File> {
  const { maxBytes, maxFiles, advice } = PACKAGE_LIMITS;
  const picked = Array.isArray(folder);
  const name = picked ? (folder[0]?.webkitRelativePath.split("/")[0] ?? "The folder") : folder.name;
  const found = new Map<string, File | undefined>();
  const total = { files: 0, bytes: 0 };
  try {
    for await (const { path, file } of picked ? list(folder) : walk(folder)) {
      found.set(path, file);
      total.files += file ? 1 : 0;
      total.bytes += file?.size ?? 0;
      if (total.files <= maxFiles && total.bytes <= maxBytes) continue;
      const limit = total.files > maxFiles ? `${formatNumber(maxFiles)} files` : `${maxBytes / 1024 ** 2} MB`;
      throw new Error(`${name} is over the limit of ${limit}. ${advice}`);
    }
    const entries = await Promise.all(
      [...found].map(async ([path, file]) => ({
        path,
        bytes: new Uint8Array(file ? await file.arrayBuffer() : new ArrayBuffer(0)),
      })),
    );
    return new File([writeZip(entries, { compress: false })], `${name}/`);
  } catch (cause) {
    if (!(cause instanceof DOMException)) throw cause;
    throw new Error(`A file in ${name} could not be opened. Choose the folder again.`, { cause });
  }
}
