import type { Tx } from "@whetstone/db";
import { isZip, readPackage } from "@whetstone/formats/package";

import type { Actor } from "../access/roles";
import { bytesOf } from "../uploads/fields";
import { parentOf } from "./push-parent";
import { startSkill } from "./service";
import { addSkillVersion, type SavedSkillVersion } from "./versions";

export type Push = {
  name: string;
  /** A zip of the whole skill. */
  file: File;
  /** The zip has no other files because a SKILL.md was named alone, so they are the pulled or the live version's. */
  keepFiles?: boolean | undefined;
  /** The content hash of the version that was pulled. It means the same on any server. */
  parentHash?: string | undefined;
  note?: string | undefined;
};

export type Pushed = SavedSkillVersion & {
  name: string;
  live: boolean;
  /** The numbers of its parent, and of the version that is live now. */
  parent: number | null;
  liveNumber: number | null;
};

async function save(tx: Tx, actor: Actor, push: Push): Promise<SavedSkillVersion> {
  const { name } = push;
  const given = await bytesOf(push.file);
  const { skill, guidance, files } = isZip(given) ? readPackage(given) : { skill: given, guidance: null };
  const content = {
    bytes: skill,
    guidance,
    uploaded: push.keepFiles ? undefined : files,
    note: push.note ?? null,
  };
  const first = await startSkill(tx, actor, name, content);
  if (first) return first;

  const { skillId, parentId, files: kept } = await parentOf(tx, actor.workspaceId, push, content);
  return addSkillVersion(tx, actor, { ...content, skillId, parentId, files: kept });
}

/** Makes the skill of this name, or adds a version to it, or finds the version that has this content. */
export async function pushSkill(tx: Tx, actor: Actor, push: Push): Promise<Pushed> {
  const saved = await save(tx, actor, push);
  const number = { select: { number: true } };
  const { parent, skill } = await tx.skillVersion.findFirstOrThrow({
    where: { workspaceId: actor.workspaceId, id: saved.skillVersionId },
    select: { parent: number, skill: { select: { liveVersion: number } } },
  });
  const liveNumber = skill.liveVersion?.number ?? null;
  return {
    ...saved,
    name: push.name,
    live: liveNumber === saved.number,
    parent: parent?.number ?? null,
    liveNumber,
  };
}
