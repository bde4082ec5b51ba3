import { hashOf, InputError, LIMITS, storable } from "@whetstone/core";
import type { Tx } from "@whetstone/db";
import { readSkill, type StoredGuidance } from "@whetstone/formats";

import type { Actor } from "../access/roles";
import { recordAudit } from "../audit/record";
import { NotFoundError } from "../errors";
import { lockSkill } from "../live/change";
import { findVersion } from "../reviews/version";
import { type FileEntry, storeFiles, type Uploaded } from "./files";
import { findMaker } from "./maker";
import { filesToPassOn, findStrays } from "./strays";

export type { FileEntry };

/** Without `guidanceEncoding`, the guidance has the parent's. */
export type NewSkillVersion = StoredGuidance & {
  skillId: string;
  parentId: string | null;
  fromRunId?: string;
  carriedFromId?: string;
  /** The other files, in path order. If omitted, they are inherited from the parent. */
  files?: FileEntry[];
  /** In place of `files`, for those that may not be stored yet. */
  uploaded?: Uploaded | undefined;
  bytes: Uint8Array;
  note: string | null;
};

export type SavedSkillVersion = {
  skillId: string;
  skillVersionId: string;
  number: number;
  /** False when this version already held the same content, and nothing was written. */
  created: boolean;
};

function checkGuidance(guidance: string | null): void {
  if (guidance !== null && Buffer.byteLength(guidance) > LIMITS.skillBytes) {
    throw new InputError(`The guidance is over the limit of ${LIMITS.skillBytes / 2 ** 20} MB. Shorten it.`);
  }
}

/** A hash of everything that a version holds. An approval applies to this hash. */
export function hashContent(bytes: Uint8Array, guidance: string | null, files: readonly FileEntry[]): string {
  const others = files.map(({ path, hash, executable }) => [path, hash, executable]);
  return hashOf(Buffer.from(bytes).toString("base64"), guidance, ...others);
}

/** Writes the skill's next version, without an audit row. */
export async function writeVersion(tx: Tx, actor: Actor, given: NewSkillVersion): Promise<SavedSkillVersion> {
  const { skillId, parentId, bytes } = given;
  const { workspaceId } = actor;
  const { description } = readSkill(bytes);
  const guidance = given.guidance === null ? null : storable(given.guidance);
  checkGuidance(guidance);

  // Lock the skill, so that concurrent saves get consecutive version numbers.
  const { liveVersionId } = await lockSkill(tx, workspaceId, skillId);
  const where = { workspaceId, skillId };
  const parent = parentId === null ? null : await findVersion(tx, workspaceId, parentId);
  if (parent && parent.skillId !== skillId) throw new NotFoundError("skill version");
  const files = given.uploaded
    ? await storeFiles(tx, where, given.uploaded, parent?.files ?? [])
    : (given.files ?? (parent ? (await filesToPassOn(tx, parent)).files : []));
  const { guidanceEncoding = parent?.guidanceEncoding } = given;

  const content = Buffer.from(bytes);
  const contentHash = hashContent(content, guidance, files);
  const select = { id: true, number: true };
  // A purge can leave several versions with the same content.
  const twins = await tx.skillVersion.findMany({
    where: { ...where, OR: [{ contentHash, remainingHash: null }, { remainingHash: contentHash }] },
    select,
    orderBy: { number: "desc" },
  });
  const same = twins.find(({ id }) => id === liveVersionId) ?? twins[0];
  if (same) return { skillId, skillVersionId: same.id, number: same.number, created: false };

  const fromRunId =
    given.fromRunId ?? (parent && (await findMaker(tx, where, { bytes, guidance, files }, parent))?.runId);
  const { _max } = await tx.skillVersion.aggregate({ where, _max: { number: true } });
  const { id, number } = await tx.skillVersion.create({
    data: {
      ...where,
      number: (_max.number ?? 0) + 1,
      bytes: content,
      guidance,
      guidanceEncoding: guidance === null ? null : guidanceEncoding,
      strays: await findStrays(tx, { ...where, bytes, guidance, files }),
      description: storable(description),
      contentHash,
      parentId,
      files,
      fromRunId,
      carriedFromId: given.carriedFromId,
      note: given.note ? storable(given.note) : null,
      createdById: actor.userId,
    },
    select,
  });
  return { skillId, skillVersionId: id, number, created: true };
}

/** Adds a version that is not live. Content that the skill already has gives that version instead. */
export async function addSkillVersion(
  tx: Tx,
  actor: Actor,
  version: NewSkillVersion,
): Promise<SavedSkillVersion> {
  const saved = await writeVersion(tx, actor, version);
  if (saved.created) {
    const details = { skillVersionId: saved.skillVersionId, number: saved.number };
    await recordAudit(tx, actor, { action: "skill.add-version", targetId: saved.skillId, details });
  }
  return saved;
}
