import type { Db } from "@whetstone/db";

import type { Actor } from "../access/roles";
import { recordAudit } from "../audit/record";
import { lockSkill } from "../live/change";
import { holdersOf } from "./findings";
import { DOUBTFUL } from "./strays";

/** Takes an admin's word that a finding belongs to the skill, so it is no longer listed. Saying it twice does nothing more. */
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
