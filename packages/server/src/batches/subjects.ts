import type { Db } from "@whetstone/db";

import { keyOf, type Subject } from "./stored";

/** `whyNot` says why there is nothing to measure. */
type Listed = { subject: Subject; whyNot?: string };

/** A rank for each part that has had a turn. The longer ago its last turn was, the lower its rank. */
async function lastTurns(db: Db, workspaceId: string): Promise<Map<string, number>> {
  const rows = await db.$queryRaw<{ key: string }[]>`
    SELECT key FROM (
      SELECT DISTINCT ON (p.key) p.key, b.number, p.position FROM "BatchPart" p JOIN "Batch" b ON b.id = p."batchId"
      WHERE p."workspaceId" = ${workspaceId} AND p."hadTurn" ORDER BY p.key, b.number DESC
    ) turns ORDER BY number, position`;
  return new Map(rows.map(({ key }, rank) => [key, rank]));
}

/**
 * All that a batch would look at. Whatever has waited longest comes first, so batches whose budget is too small for the
 * library take its skills in turn.
 */
export async function listSubjects(db: Db, workspaceId: string): Promise<Listed[]> {
  const latest = { orderBy: { number: "desc" }, take: 1, select: { id: true } } as const;
  const skills = await db.skill.findMany({
    where: { workspaceId },
    orderBy: { name: "asc" },
    include: {
      datasets: { where: { kind: "task" }, orderBy: { name: "asc" }, include: { versions: latest } },
    },
  });
  const ofSkills = skills.flatMap(({ id, name, liveVersionId, datasets }): Listed[] => {
    const alone = { kind: "skill", skill: { id, name } } as const;
    if (liveVersionId === null) return [{ subject: alone, whyNot: "It has no live version." }];
    if (datasets.length === 0) return [{ subject: alone, whyNot: "No task dataset is linked to it." }];
    const skill = { id, name, versionId: liveVersionId };
    return datasets.flatMap((dataset) =>
      dataset.versions.map((version) => ({
        subject: {
          kind: "task",
          skill,
          dataset: { id: dataset.id, name: dataset.name, versionId: version.id },
        },
      })),
    );
  });
  const turns = await lastTurns(db, workspaceId);
  const rankOf = ({ subject }: Listed): number => turns.get(keyOf(subject)) ?? -1;
  const routing: Listed = { subject: { kind: "routing" } };
  return [routing, ...ofSkills].sort((a, b) => rankOf(a) - rankOf(b));
}
