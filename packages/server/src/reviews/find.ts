import type { Db, Review, ReviewStatus, Tx } from "@whetstone/db";

import { type Actor, holds } from "../access/roles";
import type { AuditAction } from "../audit/actions";
import { recordAudit } from "../audit/record";
import { ConflictError, ForbiddenError, NotFoundError } from "../errors";
import { lockSkill } from "../live/change";
import type { FileEntry } from "../skills/files";
import type { Choices } from "./model/merge";
import type { Note } from "./model/notes";
import { findVersion, type Version } from "./version";

export const UNDECIDED: ReviewStatus[] = ["open", "changesRequested"];

/** A merge that waits for its clashes to be settled. Until then the review keeps the text and the base that it had. */
export type WaitingMerge = {
  /** `live` carries the review over to the live version. `version` takes in a new one from the author. */
  kind: "live" | "version";
  versionId: string;
  /** The base and the run that the review will have afterwards. */
  baseVersionId: string;
  runId: string | null;
  /**
   * Set when the new version is based on a different live version than the previous proposal was. This is the previous
   * proposal's base.
   */
  lastBuiltOnId?: string;
  choices: Choices;
};

/** What a review stores beside its text. */
export type StoredDraft = {
  /** Each file that has an unticked card, as it is with all its cards ticked. Null where that removes it. */
  offered: { path: string; file: FileEntry | null }[];
  /** The keys of the unticked cards. */
  unticked: string[];
  notes: Note[];
  /** The revision that an upgrade gave it, because it had approvals and its cards changed. */
  redrawnAt?: number;
};

export type FoundReview = Omit<Review, "draft" | "files" | "merge"> & {
  merge: WaitingMerge | null;
  files: FileEntry[];
  draft: StoredDraft;
  skill: { name: string; liveVersionId: string | null };
  base: Version;
  proposed: Version;
};

export async function findReview(
  db: Db | Tx,
  { workspaceId }: Pick<Actor, "workspaceId">,
  number: number,
): Promise<FoundReview> {
  const review = await db.review.findUnique({
    where: { workspaceId_number: { workspaceId, number } },
    include: { skill: { select: { name: true, liveVersionId: true } } },
  });
  if (!review) throw new NotFoundError("review");
  return {
    ...review,
    files: review.files as FileEntry[],
    draft: review.draft as StoredDraft,
    merge: review.merge as WaitingMerge | null,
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
export type Seen = { reviewNumber: number; revision?: number | undefined };

/** A review under its skill's lock: neither it nor the live version changes until the commit. */
export async function lockAnyReview(tx: Tx, actor: Actor, reviewNumber: number): Promise<FoundReview> {
  const where = { workspaceId: actor.workspaceId, number: reviewNumber };
  const row = await tx.review.findFirst({ where, select: { skillId: true } });
  if (!row) throw new NotFoundError("review");
  await lockSkill(tx, actor.workspaceId, row.skillId);
  return findReview(tx, actor, reviewNumber);
}

/** As `lockAnyReview`, for one that is undecided and still as the caller saw it. */
export async function lockReview(
  tx: Tx,
  actor: Actor,
  { reviewNumber, revision }: Seen,
): Promise<FoundReview> {
  const review = await lockAnyReview(tx, actor, reviewNumber);
  if (!UNDECIDED.includes(review.status)) {
    throw new ConflictError(`Review ${reviewNumber} has been ${review.status}. Request a new one.`);
  }
  if (revision !== undefined && revision !== review.revision) {
    throw new ConflictError("The text under review has changed since you opened it. Read it again first.");
  }
  return review;
}

export function mayChange(actor: Actor, { requestedById }: Pick<FoundReview, "requestedById">): boolean {
  if (requestedById === actor.userId) return holds(actor.role, "reviews:write");
  return holds(actor.role, "reviews:decide") && actor.apiKeyId === undefined;
}

/** As `lockReview`, for the person who asked or a reviewer. */
export async function lockOwnReview(tx: Tx, actor: Actor, seen: Seen): Promise<FoundReview> {
  const review = await lockReview(tx, actor, seen);
  if (mayChange(actor, review)) return review;
  throw new ForbiddenError(
    `Only ${review.requestedByName} or a reviewer can change this review. Leave a comment.`,
  );
}

export function assertSettled({ merge }: FoundReview): void {
  if (merge) throw new ConflictError("This review has a clash that is not settled. Settle each one first.");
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
