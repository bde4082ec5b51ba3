import type { Db } from "@whetstone/db";
import { editGuidance, writeSkill } from "@whetstone/formats";

import type { Actor } from "../access/roles";
import { ConflictError } from "../errors";
import { addSkillVersion, type SavedSkillVersion } from "../skills/versions";
import { findRun } from "./find";

/** Saves the run's best text as a new version of its skill. The version does not go live. */
export function saveBest(db: Db, actor: Actor, number: number): Promise<SavedSkillVersion> {
  return db.$transaction(async (tx) => {
    const { id, state, skillVersionId, workspaceId } = await findRun(tx, actor, number);
    const { hash, documents } = state.best;
    if (hash === state.original.hash || state.config.method === null) {
      throw new ConflictError(`Run ${number} has kept no change, so there is nothing to save.`);
    }
    const parent = await tx.skillVersion.findUniqueOrThrow({ where: { id: skillVersionId, workspaceId } });
    return addSkillVersion(tx, actor, {
      skillId: parent.skillId,
      parentId: parent.id,
      fromRunId: id,
      bytes: writeSkill(parent.bytes, documents),
      guidance: editGuidance(parent.guidance, documents.guidance),
      note: `The best text of run ${number}.`,
    });
  });
}
