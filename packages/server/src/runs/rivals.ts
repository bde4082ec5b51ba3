import { InputError, type ListedSkill } from "@whetstone/core";
import type { Db, Tx } from "@whetstone/db";

import { NotFoundError } from "../errors";

/** The named skills, or else all that are live, each with its live description. A skill is never its own rival. */
export async function findRivals(
  tx: Db | Tx,
  workspaceId: string,
  skillId: string | undefined,
  ids: string[] | undefined,
): Promise<(ListedSkill & { id: string })[]> {
  const skills = await tx.skill.findMany({
    where: { workspaceId, ...(ids ? { id: { in: ids } } : { liveVersionId: { not: null } }) },
    select: { id: true, name: true, liveVersion: { select: { description: true } } },
    orderBy: { name: "asc" },
  });
  if (ids && skills.length < new Set(ids).size) throw new NotFoundError("rival skill");
  return skills
    .filter(({ id }) => id !== skillId)
    .map(({ id, name, liveVersion }) => {
      if (liveVersion) return { id, name, description: liveVersion.description };
      throw new InputError(`The skill "${name}" has no live version, so it cannot be a rival. Leave it out.`);
    });
}
