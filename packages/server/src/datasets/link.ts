import type { CaseKind } from "@whetstone/core";
import type { Db, Tx } from "@whetstone/db";

import type { Actor } from "../access/roles";
import { recordAudit } from "../audit/record";
import { NotFoundError } from "../errors";

type Link = { datasetId: string; skillId?: string | null | undefined };

async function findSkill(
  db: Db | Tx,
  workspaceId: string,
  id: string,
): Promise<{ id: string; name: string }> {
  const skill = await db.skill.findFirst({ where: { workspaceId, id }, select: { id: true, name: true } });
  if (!skill) throw new NotFoundError("skill");
  return skill;
}

/** Says which skill a dataset is for. Without `skillId`, it is for none. */
export async function linkDataset(tx: Tx, actor: Actor, { datasetId, skillId }: Link): Promise<void> {
  const { workspaceId } = actor;
  const where = { workspaceId, id: datasetId };
  const dataset = await tx.dataset.findFirst({ where, select: { skillId: true } });
  if (!dataset) throw new NotFoundError("dataset");
  const skill = skillId ? await findSkill(tx, workspaceId, skillId) : null;
  if (dataset.skillId === (skill?.id ?? null)) return;
  await tx.dataset.update({ where, data: { skillId: skill?.id ?? null } });
  await recordAudit(tx, actor, {
    action: skill ? "dataset.link" : "dataset.unlink",
    targetId: datasetId,
    details: skill ? { skill: skill.name } : {},
  });
}

type LinkedDataset = { id: string; name: string; kind: CaseKind; caseCount: number };

/** A skill's datasets, by name, each with the size of its latest version. */
export async function datasetsOfSkill(
  db: Db,
  workspaceId: string,
  skillId: string,
): Promise<LinkedDataset[]> {
  await findSkill(db, workspaceId, skillId);
  return db.$queryRaw`
    SELECT DISTINCT ON (d.name) d.id, d.name, d.kind, v."caseCount"
    FROM "Dataset" d JOIN "DatasetVersion" v ON v."datasetId" = d.id
    WHERE d."workspaceId" = ${workspaceId} AND d."skillId" = ${skillId}
    ORDER BY d.name, v.number DESC`;
}
