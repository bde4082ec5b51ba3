import { InputError } from "@whetstone/core";
import type { Db, Tx } from "@whetstone/db";
import { readSkill } from "@whetstone/formats";

import type { Actor } from "../access/roles";
import { recordAudit } from "../audit/record";
import { ConflictError, NotFoundError } from "../errors";
import { nameField } from "../uploads/fields";
import { type Draft, nameFor, openDraft } from "./draft";
import { addSkillVersion, type NewSkillVersion, type SavedSkillVersion, writeVersion } from "./versions";

type Extras = { guidance?: string | undefined; note?: string | undefined };

const blankAsNone = (text = ""): string | null => (text.trim() === "" ? null : text);

/** Makes a skill, whose first version is live. It gives null when the name is taken. */
export async function startSkill(
  tx: Tx,
  actor: Actor,
  name: string,
  first: Omit<NewSkillVersion, "skillId" | "parentId">,
): Promise<SavedSkillVersion | null> {
  const { workspaceId } = actor;
  const [skill] = await tx.skill.createManyAndReturn({ data: { workspaceId, name }, skipDuplicates: true });
  if (!skill) return null;
  const saved = await writeVersion(tx, actor, { ...first, skillId: skill.id, parentId: null });
  const { skillVersionId } = saved;
  await tx.skill.update({ where: { workspaceId, id: skill.id }, data: { liveVersionId: skillVersionId } });
  await tx.liveChange.create({
    data: {
      workspaceId,
      skillId: skill.id,
      kind: "first",
      toVersionId: skillVersionId,
      actorName: actor.name,
    },
  });
  await recordAudit(tx, actor, {
    action: "skill.create",
    targetId: skill.id,
    details: { name, skillVersionId },
  });
  return saved;
}

/** Guidance that is left out is the package's. */
export async function createSkill(
  db: Db,
  actor: Actor,
  input: Draft & Extras & { name?: string | undefined },
): Promise<SavedSkillVersion> {
  const { bytes, from } = await openDraft(input);
  const wanted = nameFor(readSkill(bytes).name, input.name);
  if (wanted === null) throw new InputError("The skill has no name. Type one, or add it to the frontmatter.");
  const name = nameField.parse(wanted);
  const first = {
    bytes,
    uploaded: from?.files,
    guidance: blankAsNone(input.guidance ?? from?.guidance ?? ""),
    note: blankAsNone(input.note),
  };
  const saved = await db.$transaction((tx) => startSkill(tx, actor, name, first));
  if (saved) return saved;
  throw new ConflictError(`A skill named "${name}" exists. Add a version to it, or change the name.`);
}

/**
 * The parent is `skillVersionId`, or else the latest version. Guidance that is left out is the package's, or
 * else the parent's. Without a package, so are the other files.
 */
export async function saveDraftAsVersion(
  db: Db,
  actor: Actor,
  input: Draft & Extras & { skillId: string; skillVersionId?: string | undefined },
): Promise<SavedSkillVersion> {
  const { skillId, skillVersionId } = input;
  const parent = await db.skillVersion.findFirst({
    where: { workspaceId: actor.workspaceId, skillId, ...(skillVersionId ? { id: skillVersionId } : {}) },
    orderBy: { number: "desc" },
    select: { id: true, bytes: true, guidance: true },
  });
  if (!parent) throw new NotFoundError(skillVersionId ? "skill version" : "skill");
  const { bytes, from } = await openDraft(input, parent.bytes);
  const version = {
    skillId,
    parentId: parent.id,
    bytes,
    uploaded: from?.files,
    guidance:
      input.guidance === undefined ? (from?.guidance ?? parent.guidance) : blankAsNone(input.guidance),
    note: blankAsNone(input.note),
  };
  return db.$transaction((tx) => addSkillVersion(tx, actor, version));
}
