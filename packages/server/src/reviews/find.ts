import type { Db, Review, ReviewStatus, Tx } from "@whetstone/db";

import type { Actor } from "../access/roles";
import type { AuditAction } from "../audit/actions";
import { recordAudit } from "../audit/record";
import { ConflictError, NotFoundError } from "../errors";
import { lockSkill } from "../live/change";
import type { EditList } from "./edits/edit-list";
import { findVersion, type Version } from "./version";

export const UNDECIDED: ReviewStatus[] = ["open", "changesRequested"];

export type FoundReview = Omit<Review, "edits"> & {
  edits: EditList;
  skill: { name: string; liveVersionId: string | null };
  base: Version;
  proposed: Version;
};

export async function findReview(db: Db | Tx, { workspaceId }: Actor, number: number): Promise<FoundReview> {
  const review = await db.review.findUnique({
    where: { workspaceId_number: { workspaceId, number } },
    include: { skill: { select: { name: true, liveVersionId: true } } },
  });
  if (!review) throw new NotFoundError("review");
  return {
    ...review,
    edits: review.edits as EditList,
    base: await findVersion(db, workspaceId, review.baseVersionId),
    proposed: await findVersion(db, workspaceId, review.proposedVersionId),
  };
}

export function isStale(
  review: Pick<Review, "status" | "baseVersionId"> & { skill: { liveVersionId: string | null } },
): boolean {
  return UNDECIDED.includes(review.status) && review.baseVersionId !== review.skill.liveVersionId;
}

/** Which review, and the revision of it that the caller was looking at. */
export type Seen = { reviewNumber: number; revision?: number };

/** An undecided review, under its skill's lock: neither it nor the live version changes until the commit. */
export async function lockReview(
  tx: Tx,
  actor: Actor,
  { reviewNumber, revision }: Seen,
): Promise<FoundReview> {
  const where = { workspaceId: actor.workspaceId, number: reviewNumber };
  const row = await tx.review.findFirst({ where, select: { skillId: true } });
  if (!row) throw new NotFoundError("review");
  await lockSkill(tx, actor.workspaceId, row.skillId);
  const review = await findReview(tx, actor, reviewNumber);
  if (!UNDECIDED.includes(review.status)) {
    throw new ConflictError(`Review ${reviewNumber} has been ${review.status}. Request a new one.`);
  }
  if (revision !== undefined && revision !== review.revision) {
    throw new ConflictError("The text under review has changed since you opened it. Read it again first.");
  }
  return review;
}

export function auditReview(
  tx: Tx,
  actor: Actor,
  { id, number, title }: Pick<Review, "id" | "number" | "title">,
  action: AuditAction,
  details: Record<string, string | number | boolean | null | number[] | string[]> = {},
): Promise<void> {
  return recordAudit(tx, actor, {
    action,
    targetId: id,
    details: { label: `Review ${number}: ${title}`, number, ...details },
  });
}
