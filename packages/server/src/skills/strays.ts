import type { Db, Tx } from "@whetstone/db";
import {
  GUIDANCE_FILE,
  ignoreFileOf,
  ignoreTestOf,
  isDocument,
  isIgnoreFile,
  isNamedLikeSecrets,
  type LeftOut,
  leftOutByName,
  type PackageFile,
  SKILL_FILE,
  suiteFinder,
} from "@whetstone/formats/package";
import { findSecrets } from "@whetstone/formats/secrets";

import type { Actor } from "../access/roles";
import type { OfSkill, StoredFolder } from "../reviews/folders";
import { findVersion, type Version } from "../reviews/version";
import { type FileEntry, loadFiles } from "./files";

/** A stored file that an upload would not have kept. `group` is its path, or the folder that is left out with it. */
export type Stray = { path: string; group: string } & (
  | { reason: LeftOut["reason"] }
  | { reason: "key"; line: number; kind: string }
  /** It may have been ignored by a `.gitignore` outside the skill's folder, which was never uploaded. */
  | { reason: "name" }
);

/** The reasons that may be false alarms, because the file's repository is unknown or its purpose was guessed. */
export const DOUBTFUL: readonly Stray["reason"][] = ["ignored", "cases", "name"];

type Stored = OfSkill & StoredFolder;

/** The hashes of those files that an upload has checked, or that an admin has kept. */
async function screenedAmong(db: Db | Tx, { workspaceId, skillId, files }: Stored): Promise<Set<string>> {
  const rows = await db.skillFile.findMany({
    where: { workspaceId, skillId, screened: true, hash: { in: files.map(({ hash }) => hash) } },
    select: { hash: true },
  });
  return new Set(rows.map(({ hash }) => hash));
}

function keyIn(file: PackageFile): Stray | undefined {
  const [secret] = findSecrets(file);
  return secret && { ...secret, group: file.path, reason: "key" };
}

/** Applies the rules of an upload to stored content. */
export async function findStrays(db: Db | Tx, content: Stored): Promise<Stray[]> {
  const { workspaceId, skillId, bytes, guidance, files } = content;
  const screened = await screenedAmong(db, content);
  const unknown = new Set(
    files.filter(({ path, hash }) => !screened.has(hash) && !leftOutByName(path)).map(({ path }) => path),
  );
  const wanted = files.filter(({ path }) => unknown.has(path) || isIgnoreFile(path));
  const loaded = unknown.size > 0 ? await loadFiles(db, { workspaceId, skillId }, wanted) : [];
  const ignored = ignoreTestOf(loaded.filter(({ path }) => isIgnoreFile(path)).map(ignoreFileOf), SKILL_FILE);
  const suiteOf = suiteFinder(
    bytes,
    files.map(({ path }) => path),
  );

  const strayOf = (path: string, found: LeftOut | undefined): Stray | undefined =>
    found && { path, group: found.path, reason: found.reason };
  function judge(file: PackageFile): Stray | undefined {
    const { path } = file;
    const group = ignored(path);
    if (group !== undefined) return { path, group, reason: "ignored" };
    const found = strayOf(path, suiteOf(file)) ?? keyIn(file);
    return found ?? (isNamedLikeSecrets(path) ? { path, group: path, reason: "name" } : undefined);
  }
  return [
    keyIn({ path: SKILL_FILE, bytes }),
    keyIn({ path: GUIDANCE_FILE, bytes: Buffer.from(guidance ?? "") }),
    ...files.map(({ path }) => strayOf(path, leftOutByName(path))),
    ...loaded.filter(({ path }) => unknown.has(path)).map(judge),
  ].filter((stray) => stray !== undefined);
}

/** What a version holds that it should not. Its files are read only the first time. */
export async function straysOf(db: Db | Tx, version: Version): Promise<Stray[]> {
  const { id, workspaceId, files } = version;
  const strays = (version.strays as Stray[] | null) ?? (await findStrays(db, version));
  if (version.strays === null)
    await db.skillVersion.updateMany({ where: { workspaceId, id }, data: { strays } });
  if (strays.length === 0) return [];
  // Since then a file may have been purged, an admin may have kept it, or a push may have shown that Git tracks it.
  const screened = await screenedAmong(db, version);
  const hashes = new Map(files.map(({ path, hash }) => [path, hash]));
  return strays.filter(({ path, reason }) => {
    const hash = hashes.get(path);
    return hash === undefined ? isDocument(path) : !(DOUBTFUL.includes(reason) && screened.has(hash));
  });
}

export async function examineVersions(
  db: Db,
  { workspaceId }: Actor,
  { ids }: { ids: string[]; bytes: number },
): Promise<void> {
  for (const id of ids) await straysOf(db, await findVersion(db, workspaceId, id));
}

/**
 * Which of a version's files a new version inherits, and which are left out. A script with a key in it is inherited,
 * since the skill may need it, and an admin is told about both versions.
 */
export async function filesToPassOn(
  db: Db | Tx,
  version: Version,
): Promise<{ files: FileEntry[]; leftOut: LeftOut[] }> {
  const dropped = new Map<string, LeftOut>();
  for (const { path, group, reason } of await straysOf(db, version)) {
    if (reason !== "key" && reason !== "name") dropped.set(path, { path: group, reason });
  }
  return { files: version.files.filter(({ path }) => !dropped.has(path)), leftOut: [...dropped.values()] };
}
