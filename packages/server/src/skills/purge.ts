import type { Db, Tx } from "@whetstone/db";
import { isDocument } from "@whetstone/formats/package";

import type { Actor } from "../access/roles";
import { recordAudit } from "../audit/record";
import { ConflictError } from "../errors";
import { lockSkill } from "../live/change";
import type { OfSkill } from "../reviews/folders";
import { purgeFromReviews } from "../reviews/purge";
import { findVersion } from "../reviews/version";
import { announceLiveChange } from "../webhooks/events/skills";
import type { FileEntry } from "./files";
import { holdersOf } from "./findings";
import { findStrays, type Stray } from "./strays";
import { hashContent } from "./versions";

/**
 * The hashes of the files that reviews hold at these paths and may keep: those that a version still has, and those
 * that a touch-up or a merge has made and that have no key in them any more.
 */
async function soundFiles(tx: Tx, where: OfSkill, purged: readonly Stray[]): Promise<Set<string>> {
  const paths = new Set(purged.map(({ path }) => path));
  const versions = await tx.skillVersion.findMany({ where, select: { files: true } });
  const kept = versions.flatMap(({ files }) => files as FileEntry[]).filter(({ path }) => paths.has(path));
  const sound = new Set(kept.map(({ hash }) => hash));
  for (const { path, reason } of purged) if (reason !== "key") paths.delete(path);
  for (const review of await tx.review.findMany({ where, select: { files: true } })) {
    const files = (review.files as FileEntry[]).filter(
      ({ path, hash }) => paths.has(path) && !sound.has(hash),
    );
    const strays = await findStrays(tx, { ...where, bytes: new Uint8Array(), guidance: null, files });
    for (const { path, hash } of files) if (!strays.some((stray) => stray.path === path)) sound.add(hash);
  }
  return sound;
}

/**
 * Deletes for good the files of these findings, from every version and review of a skill. Each version keeps its number
 * and its hash, so that approvals and history still name it.
 */
export function purgeFiles(
  db: Db,
  actor: Actor,
  { skillId, paths }: { skillId: string; paths: string[] },
): Promise<{ versions: number[] }> {
  const { workspaceId } = actor;
  const where = { workspaceId, skillId };
  return db.$transaction(async (tx) => {
    const { name, liveVersionId } = await lockSkill(tx, workspaceId, skillId);
    const isChosen = ({ group }: Stray): boolean => paths.includes(group) && !isDocument(group);
    const holders = (await holdersOf(tx, where))
      .map((holder) => ({ ...holder, strays: holder.strays.filter(isChosen) }))
      .filter(({ strays }) => strays.length > 0);
    if (holders.length === 0) {
      throw new ConflictError("No version holds those files any more. Someone may have purged them already.");
    }
    for (const { id, strays } of holders) {
      const version = await findVersion(tx, workspaceId, id);
      const gone = strays.map(({ path }) => path);
      const files = version.files.filter(({ path }) => !gone.includes(path));
      const purgedPaths = [...version.purgedPaths, ...gone].sort();
      const remainingHash = hashContent(version.bytes, version.guidance, files);
      await tx.skillVersion.update({
        where: { workspaceId, id },
        data: { files, purgedPaths, remainingHash },
      });
    }
    const purged = holders.flatMap(({ strays }) => strays);
    const files = [...new Set(purged.map(({ path }) => path))].sort();
    const hashes = await purgeFromReviews(tx, where, files, await soundFiles(tx, where, purged));
    await tx.skillFile.deleteMany({ where: { ...where, hash: { in: hashes } } });

    const versions = holders.map(({ number }) => number);
    const details = {
      label: name,
      paths: [...new Set(purged.map(({ group }) => group))].sort(),
      files: files.length,
      versions,
    };
    await recordAudit(tx, actor, { action: "skill.purge", targetId: skillId, details });
    const live = holders.find(({ id }) => id === liveVersionId)?.number;
    if (live)
      await announceLiveChange(tx, actor, { id: skillId, name }, { cause: "purge", from: live, to: live });
    return { versions };
  });
}
