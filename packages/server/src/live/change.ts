import type { Db, Tx } from "@whetstone/db";

import type { Actor } from "../access/roles";
import { recordAudit } from "../audit/record";
import { ConflictError, NotFoundError } from "../errors";
import { announceLiveChange } from "../webhooks/events/skills";

type LockedSkill = { id: string; name: string; liveVersionId: string };

/** Locks a skill's row. Every change to its versions, its reviews or its live version takes this lock. */
export async function lockSkill(tx: Tx, workspaceId: string, skillId: string): Promise<LockedSkill> {
  const [skill] = await tx.$queryRaw<LockedSkill[]>`
    SELECT id, name, "liveVersionId" FROM "Skill"
    WHERE id = ${skillId} AND "workspaceId" = ${workspaceId} FOR NO KEY UPDATE`;
  if (!skill) throw new NotFoundError("skill");
  return skill;
}

type Change = { skillId: string; toVersionId: string; note: string } & (
  | { kind: "approval"; reviewId: string }
  | { kind: "rollback" }
);

/** Replaces a skill's live version. No other code does this. */
export async function changeLive(tx: Tx, actor: Actor, change: Change): Promise<{ version: number }> {
  const { workspaceId } = actor;
  const { id, name, liveVersionId: fromVersionId } = await lockSkill(tx, workspaceId, change.skillId);
  const select = { number: true, contentHash: true };
  const from = await tx.skillVersion.findUniqueOrThrow({ where: { workspaceId, id: fromVersionId }, select });
  const to = await tx.skillVersion.findUniqueOrThrow({
    where: { workspaceId, id: change.toVersionId },
    select,
  });
  await tx.skill.update({ where: { workspaceId, id }, data: { liveVersionId: change.toVersionId } });
  await tx.liveChange.create({ data: { ...change, workspaceId, fromVersionId, actorName: actor.name } });
  await recordAudit(tx, actor, {
    action: change.kind === "approval" ? "skill.go-live" : "skill.roll-back",
    targetId: id,
    details: {
      label: name,
      from: from.number,
      to: to.number,
      contentHash: to.contentHash,
      note: change.note,
    },
  });
  const { kind: cause, note } = change;
  await announceLiveChange(tx, actor, { id, name }, { cause, from: from.number, to: to.number, note });
  return { version: to.number };
}

type RollBackInput = {
  skillVersionId: string;
  /** The version that the caller believes is live, so that a rollback cannot silently undo a newer approval. */
  liveVersionId?: string | undefined;
  note: string;
};

export function rollBack(db: Db, actor: Actor, input: RollBackInput): Promise<{ version: number }> {
  const { workspaceId } = actor;
  const { skillVersionId: toVersionId, liveVersionId, note } = input;
  return db.$transaction(async (tx) => {
    const select = { skillId: true, number: true };
    const version = await tx.skillVersion.findFirst({ where: { workspaceId, id: toVersionId }, select });
    const known =
      !liveVersionId || (await tx.skillVersion.count({ where: { workspaceId, id: liveVersionId } }));
    if (!version || !known) throw new NotFoundError("skill version");
    const { skillId, number } = version;
    const skill = await lockSkill(tx, workspaceId, skillId);
    if (skill.liveVersionId === toVersionId) throw new ConflictError(`Version ${number} is already live.`);
    if (liveVersionId && liveVersionId !== skill.liveVersionId) {
      throw new ConflictError(
        "Another version has gone live since you opened this. Look at the history first.",
      );
    }
    if ((await tx.liveChange.count({ where: { workspaceId, skillId, toVersionId } })) === 0) {
      throw new ConflictError(
        `Version ${number} has never been live, so it needs an approval. Request a review.`,
      );
    }
    return changeLive(tx, actor, { kind: "rollback", skillId, toVersionId, note });
  });
}
