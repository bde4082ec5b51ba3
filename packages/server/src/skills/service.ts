import { InputError } from "@whetstone/core";
import type { Db, Tx } from "@whetstone/db";
import {
  editGuidance,
  plainGuidance,
  readGuidance,
  readSkill,
  type StoredGuidance,
} from "@whetstone/formats";
import { packageFiles } from "@whetstone/formats/package";
import { refuseSecrets } from "@whetstone/formats/secrets";

import type { Actor } from "../access/roles";
import { recordAudit } from "../audit/record";
import { ConflictError, NotFoundError } from "../errors";
import { bytesOf, nameField } from "../uploads/fields";
import { announceSkillAdded } from "../webhooks/events/skills";
import { type Draft, nameFor, openDraft } from "./draft";
import { parentOf } from "./push-parent";
import { addSkillVersion, type NewSkillVersion, type SavedSkillVersion, writeVersion } from "./versions";

/** `guidance` is the text in the form, and `guidanceFile` is a file that it was read from. */
type Extras = { guidance?: string | undefined; guidanceFile?: File | undefined; note?: string | undefined };

type Content = Pick<NewSkillVersion, "bytes" | "guidance" | "guidanceEncoding" | "uploaded" | "note">;

const blankAsNone = (text = ""): string | null => (text.trim() === "" ? null : text);

/** Typed guidance keeps the BOM, the line ends and the encoding of the guidance that it was edited from. */
function guidanceOf(
  typed: string | undefined,
  { guidance, guidanceEncoding = null }: StoredGuidance,
): StoredGuidance {
  const isUntouched = typed === undefined || typed === plainGuidance(guidance);
  return { guidance: isUntouched ? guidance : editGuidance(guidance, blankAsNone(typed)), guidanceEncoding };
}

/** The content that a form would save. A package is a whole skill, so it takes nothing from `base`. */
async function contentOf(
  input: Draft & Extras,
  base?: StoredGuidance & { bytes: Uint8Array },
): Promise<Content> {
  const { bytes, from } = await openDraft(input, base?.bytes);
  const chosen = input.guidanceFile && readGuidance(await bytesOf(input.guidanceFile));
  const guidance = guidanceOf(input.guidance, chosen ?? from ?? base ?? { guidance: null });
  refuseSecrets(packageFiles({ skill: bytes, ...guidance, files: from?.files ?? [] }));
  return { bytes, ...guidance, uploaded: from, note: blankAsNone(input.note) };
}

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
  await announceSkillAdded(tx, actor, skill);
  return saved;
}

/** Creates a skill from a form. If the form has no guidance, the package's is used. */
export async function createSkill(
  db: Db,
  actor: Actor,
  input: Draft & Extras & { name?: string | undefined },
): Promise<SavedSkillVersion> {
  const first = await contentOf(input);
  const wanted = nameFor(readSkill(first.bytes).name, input.name);
  if (wanted === null) throw new InputError("The skill has no name. Type one, or add it to the frontmatter.");
  const { data: name, error } = nameField.safeParse(wanted);
  if (error) throw new InputError(error.issues.map(({ message }) => message).join(" "));
  const saved = await db.$transaction((tx) => startSkill(tx, actor, name, first));
  if (saved) return saved;
  throw new ConflictError(`A skill named "${name}" exists. Add a version to it, or change the name.`);
}

/** Throws if another version was saved after the last one that the user has seen. */
async function refuseUnseen(
  tx: Tx,
  actor: Actor,
  saved: SavedSkillVersion,
  latestSeen: number,
): Promise<void> {
  const newer = await tx.skillVersion.findFirst({
    where: {
      workspaceId: actor.workspaceId,
      skillId: saved.skillId,
      number: { gt: latestSeen, lt: saved.number },
    },
    select: { number: true, createdBy: { select: { id: true, name: true } } },
    orderBy: { number: "desc" },
  });
  if (!newer) return;
  const who = newer.createdBy?.id === actor.userId ? "You" : (newer.createdBy?.name ?? "Someone");
  throw new ConflictError(
    `${who} saved version ${newer.number} after you began this one. Look at what it changed before you save.`,
  );
}

type VersionInput = Draft &
  Extras & {
    skillId: string;
    skillVersionId?: string | undefined;
    /** The number of the latest version that the person knew of. */
    latestSeen?: number | undefined;
  };

/**
 * The parent is `skillVersionId`. Without one, it is the version that a package most resembles, or else the latest.
 * Without a package, the other files are the parent's, and so is guidance that is left out.
 */
export async function saveDraftAsVersion(
  db: Db,
  actor: Actor,
  input: VersionInput,
): Promise<SavedSkillVersion> {
  const { workspaceId } = actor;
  const { skillId, skillVersionId, latestSeen } = input;
  const base = await db.skillVersion.findFirst({
    where: { workspaceId, skillId, ...(skillVersionId ? { id: skillVersionId } : {}) },
    orderBy: { number: "desc" },
    select: { id: true, bytes: true, guidance: true, guidanceEncoding: true },
  });
  if (!base) throw new NotFoundError(skillVersionId ? "skill version" : "skill");
  const content = await contentOf(input, base);
  return db.$transaction(async (tx) => {
    const parent =
      content.uploaded && !skillVersionId ? await parentOf(tx, { workspaceId, skillId }, content) : base;
    const saved = await addSkillVersion(tx, actor, { ...content, skillId, parentId: parent.id });
    if (saved.created && latestSeen !== undefined) await refuseUnseen(tx, actor, saved, latestSeen);
    return saved;
  });
}
