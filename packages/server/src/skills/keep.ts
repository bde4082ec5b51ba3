import type { Db } from "@whetstone/db";

import type { Actor } from "../access/roles";
import { recordAudit } from "../audit/record";
import { lockSkill } from "../live/change";
import { holdersOf } from "./findings";
import { DOUBTFUL } from "./strays";

/**
 * Records an admin's decision that a flagged file belongs in the skill, so that it is no longer listed. Repeating it is
 * harmless.
 */
export function keepFiles(
  db: Db,
  actor: Actor,
  { skillId, path }: { skillId: string; path: string },
): Promise<void> {
  const where = { workspaceId: actor.workspaceId, skillId };
  return db.$transaction(async (tx) => {
    const { name } = await lockSkill(tx, actor.workspaceId, skillId);
    const hashes = (await holdersOf(tx, where)).flatMap(({ files, strays }) => {
      const kept = strays.filter(({ group, reason }) => group === path && DOUBTFUL.includes(reason));
      return files.filter((file) => kept.some((stray) => stray.path === file.path)).map(({ hash }) => hash);
    });
    if (hashes.length === 0) return;
    await tx.skillFile.updateMany({ where: { ...where, hash: { in: hashes } }, data: { screened: true } });
    await recordAudit(tx, actor, {
      action: "skill.keep",
      targetId: skillId,
      details: { label: name, paths: [path] },
    });
  });
}
