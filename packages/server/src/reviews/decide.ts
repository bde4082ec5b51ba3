import { InputError } from "@whetstone/core";
import type { Db, Decision, DecisionKind, ReviewStatus, Tx } from "@whetstone/db";

import type { Actor } from "../access/roles";
import { ConflictError, ForbiddenError } from "../errors";
import { changeLive } from "../live/change";
import { announceReview } from "../webhooks/events/reviews";
import { approvalsOf, approversFor, policyOf, requestsOfOthers } from "./approvals";
import { CHECK_NAMES, type CheckName, type Checks, runChecks, stampOf, type TickName } from "./checks/checks";
import {
  assertSettled,
  auditReview,
  type FoundReview,
  findReview,
  isStale,
  lockOwnReview,
  lockReview,
  type Seen,
} from "./find";
import { saveAsVersion } from "./revise";
import { hashesInAnyRun } from "./run-hashes";
import { viewEdits } from "./view/edits";
import { openWork } from "./work";

const STALE =
  "Another version has gone live, so this review is stale. Move it to the live version, and measure it.";

const BLOCKS: Partial<Record<CheckName, string>> = {
  verdict: "The text is the same as the live version, so there is nothing to approve.",
  protection: "The review changes a protected section. Untick that edit, or put the text back.",
  base: "The review has moved to a new base version, and its text has not been compared with that version. Measure it first.",
};

const WARNINGS: Partial<Record<TickName, string>> = {
  verdict: "the verdict",
  regressions: "the broken cases",
  protection: "the lifted protection",
  theseCases: "the result on these cases",
  removedRules: "the removed rules",
  copiedText: "the text copied from cases",
  scripts: "the changed scripts",
  folded: "the edits that are folded or cut short",
  requests: "another reviewer's request for changes",
};

function assertApprovable(
  checks: Checks,
  wanted: readonly TickName[],
  acknowledged: readonly TickName[],
): void {
  const blocked = CHECK_NAMES.find((name) => checks[name]?.state === "blocked");
  if (blocked) throw new ConflictError(BLOCKS[blocked]);
  const unread = wanted.filter((name) => !acknowledged.includes(name));
  if (unread.length > 0) {
    throw new ConflictError(
      `Read and tick ${unread.map((name) => WARNINGS[name]).join(", ")} before you approve.`,
    );
  }
}

type NewDecision = Pick<Decision, "kind" | "note"> & {
  checks: Checks;
  acknowledged?: TickName[];
  changedText?: boolean;
  /** The hashes that runs know the approved text by, which is how its score is found. */
  textHashes?: string[];
};

function record(tx: Tx, actor: Actor, review: FoundReview, given: NewDecision): Promise<Decision> {
  const { kind, note, checks, acknowledged = [], changedText = false, textHashes = [] } = given;
  const { id: reviewId, workspaceId, revision, contentHash } = review;
  return tx.decision.create({
    data: {
      ...{ workspaceId, reviewId, revision, contentHash, kind, note },
      selfApproved: kind === "approve" && review.requestedById === actor.userId,
      shown: { checks, acknowledged, changedText, textHashes },
      userId: actor.userId,
      userName: actor.name,
    },
  });
}

async function setStatus(tx: Tx, { id }: FoundReview, status: ReviewStatus): Promise<void> {
  const closedAt = status === "open" || status === "changesRequested" ? null : new Date();
  await tx.review.update({ where: { id }, data: { status, closedAt } });
}

/** Links an approval to the runs that the approver saw, and to the run that made the review's edits. */
async function keepEvidence(
  tx: Tx,
  review: FoundReview,
  decision: Decision,
  checks: Checks,
): Promise<number[]> {
  const { workspaceId } = review;
  const shown = checks.verdict.runs
    .filter(({ status }) => status === "done")
    .map(({ runNumber }) => runNumber);
  const runs = await tx.run.findMany({
    where: { workspaceId, OR: [{ number: { in: shown } }, { id: review.runId ?? "" }] },
    select: { id: true, number: true },
    orderBy: { number: "asc" },
  });
  if (shown.some((number) => !runs.some((run) => run.number === number))) {
    throw new ConflictError("A run that this review relies on has just been deleted. Read its checks again.");
  }
  await tx.evidence.createMany({
    data: runs.map(({ id }) => ({ workspaceId, decisionId: decision.id, runId: id })),
  });
  return runs.map(({ number }) => number);
}

type ApproveInput = { reviewNumber: number; stamp: string; note: string; acknowledged: TickName[] };

/** `liveVersion` is null while more approvals are needed. */
export async function approve(
  db: Db,
  actor: Actor,
  input: ApproveInput,
): Promise<{ liveVersion: number | null }> {
  const { reviewNumber, stamp, note } = input;
  // The checks may read a whole dataset, so they run before the lock. The revision ties the two together.
  const checked = await findReview(db, actor, reviewNumber);
  const work = await openWork(db, checked);
  const checks = await runChecks(db, checked, work.draft);
  const { text: textHashes } = await hashesInAnyRun(db, checked);
  const comments = await db.comment.findMany({ where: { reviewId: checked.id }, select: { thread: true } });
  const { edits } = viewEdits(work, new Set(comments.map(({ thread }) => thread)));
  return db.$transaction(async (tx) => {
    const review = await lockReview(tx, actor, { reviewNumber, revision: checked.revision });
    const { id: reviewId, workspaceId, skillId, contentHash } = review;
    const { ids, needed } = approversFor(await policyOf(tx, workspaceId), review.requestedById);
    if (!ids.includes(actor.userId)) {
      throw new ForbiddenError("You cannot approve your own request. Ask another reviewer.");
    }
    assertSettled(review);
    if (isStale(review) || isStale(checked)) throw new ConflictError(STALE);
    const earlier = await tx.decision.findMany({ where: { workspaceId, reviewId }, orderBy: { id: "asc" } });
    if (stamp !== stampOf(review, checks, earlier)) {
      throw new ConflictError(
        "The text or its checks have changed since you opened it. Read them again first.",
      );
    }
    const overrules = requestsOfOthers(earlier, actor.userId).length > 0;
    const acknowledged: TickName[] = CHECK_NAMES.filter((name) => checks[name]?.state === "warning");
    if (edits.some(({ script, ticked }) => script && ticked)) acknowledged.push("scripts");
    if (edits.some(({ folded, clipped }) => folded || clipped)) acknowledged.push("folded");
    if (overrules) acknowledged.push("requests");
    assertApprovable(checks, acknowledged, input.acknowledged);

    const standing = approvalsOf(earlier, review.revision).filter(({ userId }) => ids.includes(userId));
    const approvers = standing.map(({ userId }) => userId);
    const given = ids.filter((id) => id === actor.userId || approvers.includes(id)).length;
    const enough = given >= needed;
    if (!enough && approvers.includes(actor.userId)) {
      throw new ConflictError("You have approved this text. It still needs another reviewer's approval.");
    }
    const own = { workspaceId, targetId: reviewId, action: "review.revise", actorId: actor.userId };
    const changedText = (await tx.auditEvent.count({ where: own })) > 0;
    const decision = await record(tx, actor, review, {
      kind: "approve",
      note,
      checks,
      acknowledged,
      changedText,
      textHashes,
    });
    const runs = await keepEvidence(tx, review, decision, checks);
    const { selfApproved } = decision;
    const details = {
      note,
      contentHash,
      verdict: checks.verdict.verdict,
      runs,
      acknowledged,
      selfApproved,
      changedText,
    };
    await auditReview(tx, actor, review, "review.approve", details);
    // One reviewer's approval does not answer another's request for changes.
    await setStatus(tx, review, enough ? "approved" : overrules ? review.status : "open");
    const approvalsMissing = enough ? 0 : needed - given;
    await announceReview(tx, actor, review, { type: "review.approved", approvalsMissing, note });
    if (!enough) return { liveVersion: null };

    const counted = [...standing.filter(({ userId }) => userId !== actor.userId), decision];
    await tx.review.update({ where: { id: reviewId }, data: { approvalIds: counted.map(({ id }) => id) } });
    const { skillVersionId: toVersionId } = await saveAsVersion(tx, actor, review);
    const { version } = await changeLive(tx, actor, {
      kind: "approval",
      skillId,
      toVersionId,
      reviewId,
      note,
    });
    return { liveVersion: version };
  });
}

const REFUSALS = {
  requestChanges: { status: "changesRequested", action: "review.request-changes", why: "what should change" },
  reject: { status: "rejected", action: "review.reject", why: "why it is rejected" },
} as const;

export async function refuse(
  db: Db,
  actor: Actor,
  { kind, note, ...seen }: Seen & { kind: Exclude<DecisionKind, "approve">; note: string },
): Promise<void> {
  const { status, action, why } = REFUSALS[kind];
  const checked = await findReview(db, actor, seen.reviewNumber);
  if (note === "") throw new InputError(`Leave a note that says ${why}.`);
  const checks = await runChecks(db, checked, (await openWork(db, checked)).draft);
  await db.$transaction(async (tx) => {
    const review = await lockReview(tx, actor, { ...seen, revision: seen.revision ?? checked.revision });
    await record(tx, actor, review, { kind, note, checks });
    await setStatus(tx, review, status);
    await auditReview(tx, actor, review, action, { note, contentHash: review.contentHash });
    await announceReview(tx, actor, review, {
      type: kind === "reject" ? "review.rejected" : "review.sent_back",
      note,
    });
  });
}

export function withdraw(db: Db, actor: Actor, seen: Seen): Promise<void> {
  return db.$transaction(async (tx) => {
    const review = await lockOwnReview(tx, actor, seen);
    await setStatus(tx, review, "withdrawn");
    await auditReview(tx, actor, review, "review.withdraw");
  });
}

/** Hands a review back to its reviewers with the same text. */
export function askAgain(db: Db, actor: Actor, seen: Seen): Promise<void> {
  return db.$transaction(async (tx) => {
    const review = await lockOwnReview(tx, actor, seen);
    if (review.status === "open") throw new ConflictError("This review is already waiting for a reviewer.");
    await setStatus(tx, review, "open");
    await auditReview(tx, actor, review, "review.reopen");
    await announceReview(tx, actor, review, { type: "review.requested", again: true });
  });
}
