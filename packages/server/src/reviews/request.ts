import { type Documents, InputError } from "@whetstone/core";
import type { Db, Tx } from "@whetstone/db";

import type { Actor } from "../access/roles";
import { ConflictError, NotFoundError } from "../errors";
import { lockSkill } from "../live/change";
import { type FoundRun, findRun, rowsOf } from "../runs/find";
import { saveCandidate } from "../runs/save-best";
import { readStored } from "../runs/stored";
import { announceReview } from "../webhooks/events/reviews";
import { lockWorkspace } from "../workspace/lock";
import { writeComment } from "./comments";
import { auditReview, type FoundReview, findReview, UNDECIDED } from "./find";
import { withRunNotes } from "./run-notes";
import { findVersion, type Version } from "./version";
import { textColumns } from "./work";

/** A version, or a run's candidate. The default candidate is the best. */
export type Subject = {
  skillVersionId?: string | undefined;
  runNumber?: number | undefined;
  candidate?: number | undefined;
};

type Proposal = { version: Version; run: FoundRun | null };

async function proposalOfVersion(tx: Tx, workspaceId: string, id: string): Promise<Proposal> {
  const version = await findVersion(tx, workspaceId, id);
  const run =
    version.fromRunId && (await tx.run.findFirst({ where: { workspaceId, id: version.fromRunId } }));
  return { version, run: run ? readStored(run) : null };
}

async function proposalOfRun(tx: Tx, actor: Actor, run: FoundRun, number: number): Promise<Proposal> {
  const { workspaceId, skillVersionId } = run;
  if (run.method === null) return proposalOfVersion(tx, workspaceId, skillVersionId);
  const candidate = await tx.candidate.findFirst({ where: { ...rowsOf(run), number } });
  if (!candidate) throw new NotFoundError("candidate");
  if (candidate.hash === run.state.original.hash) {
    throw new ConflictError(
      `That is the text that run ${run.number} began with, so there is nothing to review.`,
    );
  }
  const saved = await saveCandidate(tx, actor, run, {
    documents: candidate.documents as Documents,
    note: `${number === run.state.best.candidate ? "The best" : `Candidate ${number}`} of run ${run.number}.`,
  });
  return { version: await findVersion(tx, workspaceId, saved.skillVersionId), run };
}

export async function proposalOf(tx: Tx, actor: Actor, subject: Subject): Promise<Proposal> {
  const { skillVersionId, runNumber, candidate } = subject;
  const run = runNumber === undefined ? null : await findRun(tx, actor, runNumber);
  if (skillVersionId !== undefined) {
    const proposal = await proposalOfVersion(tx, actor.workspaceId, skillVersionId);
    if (run) throw new ConflictError("A review is of a version or of a run's candidate. Name only one.");
    return proposal;
  }
  if (!run) throw new InputError("Say what to review: a version, or a run.");
  return proposalOfRun(tx, actor, run, candidate ?? run.state.best.candidate);
}

/**
 * A review's base: the proposal's nearest ancestor that has been live, or else the live version. If that is not the
 * live version, the review starts out stale.
 */
export async function baseOf(
  tx: Tx,
  { id, workspaceId, skillId }: Version,
  liveVersionId: string,
): Promise<Version> {
  const ancestors = await tx.$queryRaw<{ id: string }[]>`
    WITH RECURSIVE line AS (
      SELECT "parentId" AS id, 1 AS depth FROM "SkillVersion" WHERE id = ${id}
      UNION ALL SELECT v."parentId", depth + 1 FROM "SkillVersion" v JOIN line USING (id)
    )
    SELECT id FROM line
    WHERE id IN (SELECT "toVersionId" FROM "LiveChange" WHERE "workspaceId" = ${workspaceId} AND "skillId" = ${skillId})
    ORDER BY depth LIMIT 1`;
  return findVersion(tx, workspaceId, ancestors[0]?.id ?? liveVersionId);
}

export function assertNotLive({ id, number }: Version, liveVersionId: string): void {
  if (id === liveVersionId) {
    throw new ConflictError(
      `That is the same as version ${number}, which is live. The text is unchanged, so there is nothing to review.`,
    );
  }
}

export const defaultTitle = (skill: string, version: number): string =>
  `The changes in version ${version} of ${skill}`;

export function hasDefaultTitle({ title, skill }: FoundReview): boolean {
  return title === defaultTitle(skill.name, Number(/\d+/.exec(title)));
}

type RequestInput = Subject & { title?: string | undefined; note?: string | undefined; pushed?: boolean };

/** `awaitsPush` means that nothing was done, because the push should update this existing review by the same person. */
type Requested = { reviewNumber: number; created: boolean; awaitsPush?: true };

/** A person's undecided review that has this version already, or else the latest that they opened by a push. */
async function reviewForPush(
  tx: Tx,
  { workspaceId, userId }: Actor,
  version: Version,
  contentHash: string,
): Promise<number | undefined> {
  const reviews = await tx.review.findMany({
    where: { workspaceId, skillId: version.skillId, requestedById: userId, status: { in: UNDECIDED } },
    select: { number: true, pushed: true, proposedVersionId: true, contentHash: true },
    orderBy: { number: "desc" },
  });
  const same = reviews.find(
    (review) => review.proposedVersionId === version.id || review.contentHash === contentHash,
  );
  return (same ?? reviews.find(({ pushed }) => pushed))?.number;
}

/**
 * Handles a second request for the same text. Its title replaces a default title, and anything else becomes a comment.
 */
async function addRequest(
  tx: Tx,
  actor: Actor,
  review: FoundReview,
  { title, note }: RequestInput,
): Promise<void> {
  const { id: reviewId, workspaceId } = review;
  const otherTitle = title !== review.title && title;
  const names = otherTitle && hasDefaultTitle(review);
  if (names) await tx.review.update({ where: { id: reviewId }, data: { title } });
  const text = [!names && otherTitle && `Also requested as “${title}”.`, note].filter(Boolean).join("\n\n");
  if (
    text &&
    (await tx.comment.count({ where: { workspaceId, reviewId, userId: actor.userId, text } })) === 0
  ) {
    await writeComment(tx, actor, review, { thread: null, text });
  }
}

/** Opens a review. If the text is already under review, returns that review instead. */
export function requestReview(db: Db, actor: Actor, input: RequestInput): Promise<Requested> {
  const { workspaceId, userId, name: userName } = actor;
  return db.$transaction(async (tx) => {
    // Always take the workspace's lock before the skill's, to avoid deadlocks.
    await lockWorkspace(tx, workspaceId);
    const { version, run } = await proposalOf(tx, actor, input);
    const { skillId } = version;
    const { name, liveVersionId } = await lockSkill(tx, workspaceId, skillId);
    assertNotLive(version, liveVersionId);
    const text = textColumns(version);
    const { contentHash } = text;
    const own = input.pushed && (await reviewForPush(tx, actor, version, contentHash));
    if (own) return { reviewNumber: own, created: false, awaitsPush: true };
    const same = await tx.review.findFirst({
      where: { workspaceId, skillId, contentHash, status: { in: UNDECIDED } },
      select: { number: true },
    });
    if (same) {
      await addRequest(tx, actor, await findReview(tx, actor, same.number), input);
      return { reviewNumber: same.number, created: false };
    }

    const { lastReview } = await tx.workspace.update({
      where: { id: workspaceId },
      data: { lastReview: { increment: 1 } },
    });
    const review = await tx.review.create({
      data: {
        ...{ ...text, workspaceId, skillId, number: lastReview },
        baseVersionId: (await baseOf(tx, version, liveVersionId)).id,
        proposedVersionId: version.id,
        runId: run?.id ?? null,
        draft: { offered: [], unticked: [], notes: run ? await withRunNotes(tx, [], run, version) : [] },
        title: input.title || defaultTitle(name, version.number),
        pushed: input.pushed,
        requestedById: userId,
        requestedByName: userName,
        comments: { create: input.note ? [{ workspaceId, text: input.note, userId, userName }] : [] },
      },
    });
    await auditReview(tx, actor, review, "review.request", {
      skill: name,
      version: version.number,
      contentHash,
    });
    await announceReview(tx, actor, review, { type: "review.requested", again: false, note: input.note });
    return { reviewNumber: review.number, created: true };
  });
}
