import type { Db, Tx } from "@whetstone/db";
import { isNamedLikeSecrets, type PackageFile, sha256 } from "@whetstone/formats/package";

/** A file beside SKILL.md. Its bytes are the skill's `SkillFile` of this hash. */
export type FileEntry = { path: string; hash: string; size: number; executable: boolean };

type OfSkill = { workspaceId: string; skillId: string };

/** The files of an upload. `tracked` are the paths of those that Git tracks though a rule ignores them. */
export type Uploaded = { files: readonly PackageFile[]; tracked: readonly string[] };

/**
 * Stores an upload's files. If the upload has no executable bits, as from Windows, each file keeps the bit that it had
 * in `parent`.
 */
export async function storeFiles(
  tx: Tx,
  skill: OfSkill,
  { files, tracked }: Uploaded,
  parent: readonly FileEntry[],
): Promise<FileEntry[]> {
  const marked = new Set(parent.filter(({ executable }) => executable).map(({ path }) => path));
  const hashed = files.map((file) => ({ ...file, hash: sha256(file.bytes) }));
  const known = new Set(parent.map(({ hash }) => hash));
  await tx.skillFile.createMany({
    data: hashed
      .filter(({ hash }) => !known.has(hash))
      .map(({ path, hash, bytes }) => ({
        ...skill,
        hash,
        bytes: Buffer.from(bytes),
        screened: !isNamedLikeSecrets(path),
      })),
    skipDuplicates: true,
  });
  // Clear only the files that Git tracks. An old, unscreened file is not cleared just because someone pulled it and
  // pushed it back.
  const cleared = hashed.filter(({ path }) => tracked.includes(path)).map(({ hash }) => hash);
  if (cleared.length > 0) {
    await tx.skillFile.updateMany({ where: { ...skill, hash: { in: cleared } }, data: { screened: true } });
  }
  return hashed.map(({ path, hash, bytes, executable = marked.has(path) }) => ({
    path,
    hash,
    size: bytes.length,
    executable,
  }));
}

export async function loadFiles(
  db: Db | Tx,
  skill: OfSkill,
  entries: readonly FileEntry[],
): Promise<PackageFile[]> {
  const rows = await db.skillFile.findMany({
    where: { ...skill, hash: { in: entries.map(({ hash }) => hash) } },
  });
  const stored = new Map(rows.map(({ hash, bytes }) => [hash, bytes]));
  return entries.map(({ path, hash, executable }) => {
    const bytes = stored.get(hash);
    if (!bytes) throw new Error(`Skill ${skill.skillId} has lost the file ${hash}.`);
    return { path, bytes, executable };
  });
}
