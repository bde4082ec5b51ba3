import {
  clutterIn,
  ignoreFileOf,
  ignoreTestOf,
  isIgnoreFile,
  MOST_LISTED,
  PACKAGE_LIMITS,
  sortPaths,
  writeZip,
} from "@whetstone/formats/package/pack";

import { formatNumber } from "@/lib/format";

/** A folder that was dropped, or the files of one that was picked. */
export type ChosenFolder = FileSystemDirectoryEntry | File[];

/** A path within the folder, and a function that opens its file. Clutter, such as `.git`, has no `open`. */
export type Found = { path: string; open?: () => Promise<File> };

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
          open: () => new Promise((...settle) => (entry as FileSystemFileEntry).file(...settle)),
        };
    }
  }
}

function* list(files: readonly File[]): Generator<Found> {
  for (const file of files) {
    const path = file.webkitRelativePath.replace(/^[^/]*\//, "");
    const clutter = clutterIn(path);
    yield clutter ? { path: clutter } : { path, open: async () => file };
  }
}

const SUITE_TEXT = /\.(jsonl?|ya?ml|csv|tsv)$/i;
const MOST_SUITE_BYTES = 5 * 1024 ** 2;

/**
 * The server reads a skill's suites to learn which other files belong to them, and stores neither. It needs only the names
 * of the files that they attach.
 */
async function outlineSuites(suites: readonly Found[]): Promise<{ path: string; bytes: Uint8Array }[]> {
  const entries = [];
  let room = MOST_SUITE_BYTES;
  for (const { path, open } of suites) {
    const file = SUITE_TEXT.test(path) ? await open?.() : undefined;
    const bytes = new Uint8Array(file && file.size <= room ? await file.arrayBuffer() : new ArrayBuffer(0));
    room -= bytes.length;
    entries.push({ path, bytes });
  }
  return entries;
}

async function pack(name: string, files: AsyncIterable<Found> | Iterable<Found>): Promise<File> {
  const { maxBytes, maxFiles, advice } = PACKAGE_LIMITS;
  const overLimit = (limit: string): Error => new Error(`${name} is over the limit of ${limit}. ${advice}`);
  const found = new Map<string, Found["open"]>();
  for await (const { path, open } of files) {
    if (found.set(path, open).size > MOST_LISTED) throw overLimit(`${formatNumber(maxFiles)} files`);
  }
  const read = new Map<string, Uint8Array>();
  let size = 0;
  async function bytesOf(path: string): Promise<{ path: string; bytes: Uint8Array }> {
    const file = read.has(path) ? undefined : await found.get(path)?.();
    size += file?.size ?? 0;
    if (size > maxBytes) throw overLimit(`${maxBytes / 1024 ** 2} MB`);
    if (file) read.set(path, new Uint8Array(await file.arrayBuffer()));
    return { path, bytes: read.get(path) ?? new Uint8Array() };
  }

  const paths = [...found.keys()];
  const rules = await Promise.all(paths.filter(isIgnoreFile).map(bytesOf));
  const { kept, leftOut } = sortPaths(paths, (skillPath) => ({
    ignored: ignoreTestOf(rules.map(ignoreFileOf), skillPath),
  }));
  if (kept.length > maxFiles) throw overLimit(`${formatNumber(maxFiles)} files`);
  // The server applies the same rules and reports what they left out, so send it one empty entry for each left-out file
  // or folder.
  const names = new Map([...leftOut].map(([path, { path: group }]) => [group, path]));
  const ignored = ignoreTestOf(rules.map(ignoreFileOf), "");
  const suites = [...leftOut].flatMap(([path, { reason }]) =>
    reason === "suite" && ignored(path) === undefined ? { path, open: found.get(path) } : [],
  );
  const entries = [
    ...[...names.values()].map((path) => ({ path, bytes: new Uint8Array() })),
    ...(await outlineSuites(suites)),
    ...rules,
    ...(await Promise.all(kept.map(bytesOf))),
  ];
  const distinct = new Map(entries.map((entry) => [entry.path, entry]));
  return new File([writeZip([...distinct.values()], { compress: false })], `${name}/`);
}

/** Gives a folder's name and its files to `zip`. */
export async function readingFolder(folder: ChosenFolder, zip: typeof pack): Promise<File> {
  const picked = Array.isArray(folder);
  const name = picked ? (folder[0]?.webkitRelativePath.split("/")[0] ?? "The folder") : folder.name;
  try {
    return await zip(name, picked ? list(folder) : walk(folder));
  } catch (cause) {
    if (!(cause instanceof DOMException)) throw cause;
    throw new Error(`A file in ${name} could not be opened. Choose the folder again.`, { cause });
  }
}

/**
 * Zips a skill's folder to send to the server. Secrets and ignored files are never read, and reading stops as
 * soon as the folder is over a limit.
 */
export const packFolder = (folder: ChosenFolder): Promise<File> => readingFolder(folder, pack);
