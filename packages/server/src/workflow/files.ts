import { isUtf8 } from "node:buffer";

import { InputError, type Ports, readsFiles } from "@whetstone/core";
import type { Db } from "@whetstone/db";
import { editableFolder, withEditedFiles, writeSkill } from "@whetstone/formats";
import { hashOtherFiles, type PackageFile, SKILL_FILE } from "@whetstone/formats/package";
import { LRUCache } from "lru-cache";

import { datasetFile } from "../datasets/files";
import { findVersion, type Version } from "../reviews/version";
import type { FoundRun } from "../runs/find";
import { agentEntries, type Swap, type Withheld, withSwap } from "../runs/folder";
import { type FileEntry, loadFiles } from "../skills/files";
import type { Storage } from "./storage";

/** How much of the cases' files a step keeps in memory. Many cases attach the same ones. */
const KEPT_BYTES = 32 * 1024 * 1024;

const PURGED = "An admin has purged files that this run's agent was given. Start a new run.";

/** A version, with the files that the run's agent gets, and their hash. */
type Folder = { version: Version; entries: FileEntry[]; given: PackageFile[]; otherFiles: string };

async function loadFolder(db: Db, workspaceId: string, id: string, withheld: Withheld = []): Promise<Folder> {
  const version = await findVersion(db, workspaceId, id);
  const entries = agentEntries(version, withheld);
  return {
    version,
    given: await loadFiles(db, { workspaceId, skillId: version.skillId }, entries),
    otherFiles: hashOtherFiles(version.bytes, entries),
    entries,
  };
}

/** The folder of a variant that has another file at one path, or none. */
async function swapped(db: Db, { version, given, entries }: Folder, swap: Swap): Promise<Folder> {
  const { workspaceId, skillId } = version;
  const stored =
    swap.file && (await db.skillFile.count({ where: { workspaceId, skillId, hash: swap.file.hash } }));
  if (stored === 0) throw new InputError(PURGED);
  const files = await loadFiles(db, { workspaceId, skillId }, swap.file ? [swap.file] : []);
  const all = withSwap(entries, swap);
  return {
    ...{ version, entries: all, otherFiles: hashOtherFiles(version.bytes, all) },
    given: [...given.filter(({ path }) => path !== swap.path), ...files],
  };
}

async function editableOf(db: Db, { version, given }: Folder): Promise<Ports["editableFolder"]> {
  const { workspaceId, skillId, files } = version;
  return editableFolder(given, { all: await loadFiles(db, { workspaceId, skillId }, files) });
}

const contentOf = (bytes: Uint8Array): string | Uint8Array =>
  isUtf8(bytes) ? new TextDecoder().decode(bytes) : bytes;

/** The files of the run's skill and its baseline, when its targets read them. */
export async function loadSkillFolders(
  db: Db,
  run: FoundRun,
): Promise<Pick<Ports, "filesOf" | "editableFolder">> {
  const { workspaceId, config, state } = run;
  if (!readsFiles(config)) return {};
  const own = await loadFolder(db, workspaceId, run.skillVersionId, config.withheld);
  const { baselineVersionId: otherId, baselineWithheld } = config;
  const folders = otherId ? [own, await loadFolder(db, workspaceId, otherId, baselineWithheld)] : [own];
  for (const { swap } of config.review?.edits ?? []) if (swap) folders.push(await swapped(db, own, swap));
  const folderOf = (hash: string | undefined): Folder | undefined =>
    folders.find(({ otherFiles }) => otherFiles === hash);
  if (
    [state.original, state.best].some(({ documents: { otherFiles } }) => otherFiles && !folderOf(otherFiles))
  ) {
    throw new InputError(PURGED);
  }
  return {
    editableFolder: config.method === null ? undefined : await editableOf(db, own),
    filesOf(documents) {
      const folder = folderOf(documents.otherFiles);
      // A baseline of no skill has no files.
      if (!folder) return {};
      const skill = { path: SKILL_FILE, bytes: writeSkill(folder.version.bytes, documents) };
      const files = [skill, ...withEditedFiles(folder.given, documents)];
      return Object.fromEntries(files.map(({ path, bytes }) => [path, contentOf(bytes)]));
    },
  };
}

/** Reads the files that the cases of the run's dataset attach. */
export function caseFileReader(
  storage: Storage,
  { workspaceId, datasetVersionId }: FoundRun,
): Ports["fileOf"] {
  const kept = new LRUCache<string, Uint8Array>({
    maxSize: KEPT_BYTES,
    sizeCalculation: (bytes) => bytes.length + 1,
  });
  return async (hash) => {
    const bytes =
      kept.get(hash) ?? (await storage((db) => datasetFile(db, workspaceId, datasetVersionId, hash)));
    kept.set(hash, bytes);
    return bytes;
  };
}
