import type { Db } from "@whetstone/db";

import type { FoundReview } from "../find";

const withNote = (note: string): string => (note ? `: “${note}”` : ".");

async function rejectionsOf(db: Db, { workspaceId, skillId, contentHash }: FoundReview): Promise<string[]> {
  const rejections = await db.decision.findMany({
    where: { workspaceId, contentHash, kind: "reject", review: { skillId } },
    select: { userName: true, note: true, review: { select: { number: true } } },
    orderBy: { id: "asc" },
  });
  return rejections.map(
    ({ userName, note, review }) =>
      `${userName} rejected this same text in review ${review.number}${withNote(note)}`,
  );
}

/** A rollback undoes every version that went live since the one that it restores. */
async function rollbacksOf(db: Db, review: FoundReview): Promise<string[]> {
  const { workspaceId, skillId, contentHash, proposed, baseVersionId } = review;
  const where = { workspaceId, skillId };
  const changes = await db.liveChange.findMany({ where, orderBy: { id: "asc" } });
  if (!changes.some(({ kind }) => kind === "rollback")) return [];
  const ids = [proposed.id, proposed.parentId ?? ""];
  const related = await db.skillVersion.findMany({
    where: { ...where, id: { not: baseVersionId }, OR: [{ contentHash }, { id: { in: ids } }] },
    select: { id: true, number: true, contentHash: true },
  });
  return changes.flatMap(({ kind, toVersionId, actorName, note }, index) => {
    if (kind !== "rollback") return [];
    const before = changes.slice(0, index).map((change) => change.toVersionId);
    const undone = before.slice(before.lastIndexOf(toVersionId) + 1);
    return related
      .filter(({ id }) => undone.includes(id))
      .map((version) => {
        const tie =
          version.contentHash === contentHash ? "which is this same text" : "which this text comes from";
        return `${actorName} rolled back version ${version.number}, ${tie}${withNote(note)}`;
      });
  });
}

/** Sentences that describe earlier rejections and rollbacks of this text. */
export async function precedentsOf(db: Db, review: FoundReview): Promise<string[]> {
  return (await Promise.all([rollbacksOf(db, review), rejectionsOf(db, review)])).flat();
}
