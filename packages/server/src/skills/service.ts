import { InputError } from "@whetstone/core";
import type { Db } from "@whetstone/db";
import { readSkill } from "@whetstone/formats";

import type { Actor } from "../access/roles";
import { recordAudit } from "../audit/record";
import { ConflictError, NotFoundError } from "../errors";
import { nameField } from "../uploads/fields";
import { type Draft, draftBytes, nameFor } from "./draft";
import { addSkillVersion, type SavedSkillVersion, writeVersion } from "./versions";

type Extras = { guidance?: string | undefined; note?: string | undefined };

const blankAsNone = (text = ""): string | null => (text.trim() === "" ? null : text);

export async function createSkill(
  db: Db,
  actor: Actor,
  input: Draft & Extras & { name?: string | undefined },
): Promise<SavedSkillVersion> {
  const { workspaceId } = actor;
  const bytes = await draftBytes(input);
  const wanted = nameFor(readSkill(bytes).name, input.name);
  if (wanted === null) throw new InputError("The skill has no name. Type one, or add it to the frontmatter.");
  const name = nameField.parse(wanted);

  return db.$transaction(async (tx) => {
    const [skill] = await tx.skill.createManyAndReturn({ data: { workspaceId, name }, skipDuplicates: true });
    if (!skill) {
      throw new ConflictError(`A skill named "${name}" exists. Add a version to it, or change the name.`);
    }
    const saved = await writeVersion(tx, actor, {
      skillId: skill.id,
      parentId: null,
      bytes,
      guidance: blankAsNone(input.guidance),
      note: blankAsNone(input.note),
    });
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
  });
}

/** The parent is `skillVersionId`, or else the latest version. Guidance that is left out is the parent's. */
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
  const version = {
    skillId,
    parentId: parent.id,
    bytes: await draftBytes(input, parent.bytes),
    guidance: input.guidance === undefined ? parent.guidance : blankAsNone(input.guidance),
    note: blankAsNone(input.note),
  };
  return db.$transaction((tx) => addSkillVersion(tx, actor, version));
}
