import type { Db, Tx } from "@whetstone/db";

import type { Content } from "../skills/documents";
import { type FileEntry, loadFiles } from "../skills/files";
import { bytesOf, type Folder, type FolderFile, fileOf, GUIDANCE, pathsOf, SKILL } from "./model/folder";

/** A folder as a version or a review stores it. */
export type StoredFolder = Content & { files: FileEntry[] };

export type OfSkill = { workspaceId: string; skillId: string };

/** The folder, with the bytes of SKILL.md and the guidance only. */
export function listingOf({ bytes, guidance, files }: StoredFolder): Folder {
  const folder = new Map<string, FolderFile>(files.map(({ path, ...file }) => [path, file]));
  if (guidance !== null) folder.set(GUIDANCE, fileOf(Buffer.from(guidance)));
  return folder.set(SKILL, fileOf(bytes));
}

export function entryOf(path: string, { hash, size, executable }: FolderFile): FileEntry {
  return { path, hash, size, executable };
}

export function storedFolderOf(folder: Folder): StoredFolder {
  const [skill, guidance] = [folder.get(SKILL), folder.get(GUIDANCE)];
  if (!skill) throw new Error("A folder has lost its SKILL.md.");
  const others = [...folder].filter(([path]) => path !== SKILL && path !== GUIDANCE);
  return {
    bytes: bytesOf(skill),
    guidance: guidance ? Buffer.from(bytesOf(guidance)).toString() : null,
    files: others.map(([path, file]) => entryOf(path, file)).sort((a, b) => (a.path < b.path ? -1 : 1)),
  };
}

/** The paths at which these folders do not all have the same bytes. */
function differingPaths(folders: readonly Folder[]): string[] {
  const hashesAt = (path: string): Set<unknown> => new Set(folders.map((folder) => folder.get(path)?.hash));
  return pathsOf(...folders).filter((path) => hashesAt(path).size > 1);
}

/** Loads the files that differ between these folders, and those at `paths`. Comparing needs no others. */
export async function openFolders<const Listings extends readonly Folder[]>(
  db: Db | Tx,
  { workspaceId, skillId }: OfSkill,
  listings: Listings,
  paths: readonly string[] = [],
): Promise<{ [Index in keyof Listings]: Folder }> {
  const wanted = new Set([...differingPaths(listings), ...paths]);
  const entries = listings.flatMap((folder) =>
    [...folder]
      .filter(([path, { bytes }]) => wanted.has(path) && !bytes)
      .map(([path, file]) => entryOf(path, file)),
  );
  const files = entries.length > 0 ? await loadFiles(db, { workspaceId, skillId }, entries) : [];
  const loaded = new Map(entries.map(({ hash }, index) => [hash, files[index]?.bytes]));
  const opened = listings.map(
    (folder): Folder =>
      new Map(
        [...folder].map(([path, file]) => [path, { ...file, bytes: file.bytes ?? loaded.get(file.hash) }]),
      ),
  );
  return opened as { [Index in keyof Listings]: Folder };
}
