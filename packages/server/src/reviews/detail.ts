import type { Comment, Db, Decision } from "@whetstone/db";

import { type Actor, holds } from "../access/roles";
import { documentsHashOf } from "../skills/documents";
import { approvalsOf, approversFor, policyOf } from "./approvals";
import { type Checks, runChecks, stampOf } from "./checks/checks";
import { type ReviewEdit, type Texts, textsOf, tickedOf } from "./edits/edit-list";
import { textAbove } from "./edits/weave";
import { type FoundReview, findReview, isStale, UNDECIDED } from "./find";
import type { ReviewState } from "./list";
import { mayChange } from "./revise";

/** Where an edit is in the text as it now stands. Null for a dropped one. */
type Place = { line: number; heading: string | null };

type Happening = { id: string; userName: string; createdAt: Date } & (
  | (Pick<Decision, "kind" | "note" | "selfApproved" | "contentHash"> & { voided: boolean; runs: number[] })
  | { kind: "change"; change: string }
);

type ReviewDetail = Pick<
  FoundReview,
  "number" | "title" | "revision" | "contentHash" | "requestedByName" | "createdAt"
> & {
  state: ReviewState;
  skill: { id: string; name: string };
  base: { id: string; number: number; texts: Texts };
  /** The version that has the other files of the text under review. */
  proposedVersionId: string;
  hasFileChanges: boolean;
  /** False when a model would be shown the same as for the base. */
  testable: boolean;
  /** The version that holds the text, once there is one. */
  version: { id: string; number: number } | null;
  /** The run that its edits came from, unless that has been deleted. */
  runNumber: number | null;
  /** The run whose dataset and models suit a new measurement. */
  latestRunNumber: number | null;
  texts: Texts;
  edits: (ReviewEdit & { place: Place | null })[];
  /** For a decided review, as they stood at the decision. */
  checks: Checks;
  /** An approval must quote it. */
  stamp: string;
  approvals: { given: string[]; needed: number };
  me: { asked: boolean; mayChange: boolean; mayApprove: boolean; hasApproved: boolean };
  comments: Pick<Comment, "id" | "edit" | "text" | "resolved" | "userName" | "createdAt">[];
  /** Oldest first. */
  happenings: Happening[];
};

function placeOf(above: string): Place {
  const outsideFences = above.replace(/^(```|~~~)[\s\S]*?(?:^\1|(?![\s\S]))/gm, "");
  const heading = [...outsideFences.matchAll(/^#{1,6}[ \t]+(.+)\n/gm)].at(-1)?.[1] ?? null;
  return { line: above.split("\n").length, heading };
}

async function changesTo(db: Db, { id, workspaceId }: FoundReview): Promise<Happening[]> {
  const said = {
    "review.withdraw": "withdrew it",
    "review.reopen": "asked for another look",
    "review.revise": "",
  };
  const events = await db.auditEvent.findMany({
    where: { workspaceId, targetId: id, action: { in: Object.keys(said) } },
    orderBy: { id: "asc" },
  });
  return events.map(({ id: eventId, actorName, createdAt, action, details }) => ({
    id: String(eventId),
    userName: actorName,
    createdAt,
    kind: "change",
    change: said[action as keyof typeof said] || (details as { change: string }).change,
  }));
}

export async function getReview(db: Db, actor: Actor, number: number): Promise<ReviewDetail> {
  const review = await findReview(db, actor, number);
  const { id: reviewId, workspaceId, skillId, contentHash, base, proposed, edits: list, revision } = review;
  const where = { workspaceId, reviewId };
  const runOf = { select: { number: true }, orderBy: { number: "desc" } } as const;
  const [decisions, comments, changes, policy, version, run, latestRun] = await Promise.all([
    db.decision.findMany({
      where,
      include: { evidence: { select: { run: { select: { number: true } } } } },
      orderBy: { id: "asc" },
    }),
    db.comment.findMany({
      where,
      omit: { workspaceId: true, reviewId: true, userId: true },
      orderBy: { id: "asc" },
    }),
    changesTo(db, review),
    policyOf(db, workspaceId),
    db.skillVersion.findFirst({
      where: { workspaceId, skillId, contentHash },
      select: { id: true, number: true },
    }),
    db.run.findFirst({ ...runOf, where: { workspaceId, id: review.runId ?? "" } }),
    db.run.findFirst({ ...runOf, where: { workspaceId, skillVersion: { skillId } } }),
  ]);
  const decided = review.status === "approved" || review.status === "rejected";
  const last = decided ? decisions.at(-1) : undefined;
  const checks = last ? (last.shown as { checks: Checks }).checks : await runChecks(db, review);
  const { ids, needed } = approversFor(policy, review.requestedById);
  const approvals = approvalsOf(decisions, revision).filter(({ userId }) => decided || ids.includes(userId));
  const undecided = UNDECIDED.includes(review.status);
  const ticked = tickedOf(list);
  const happenings = decisions.map(
    ({ id, userName, createdAt, kind, note, selfApproved, contentHash: hash, evidence }): Happening => ({
      ...{ id, userName, createdAt, kind, note, selfApproved, contentHash: hash },
      voided: kind === "approve" && !approvals.some((approval) => approval.id === id),
      runs: evidence.map((row) => row.run.number).sort((a, b) => a - b),
    }),
  );
  return {
    ...{ number, revision, contentHash, checks, comments, version },
    title: review.title,
    requestedByName: review.requestedByName,
    createdAt: review.createdAt,
    state: isStale(review) ? "stale" : review.status,
    skill: { id: skillId, name: review.skill.name },
    base: { id: base.id, number: base.number, texts: textsOf(list, new Set()) },
    proposedVersionId: proposed.id,
    hasFileChanges: JSON.stringify(base.files) !== JSON.stringify(proposed.files),
    testable: review.documentsHash !== documentsHashOf(base),
    runNumber: run?.number ?? null,
    latestRunNumber: checks.verdict.runs[0]?.runNumber ?? run?.number ?? latestRun?.number ?? null,
    texts: textsOf(list),
    edits: list.edits.map((edit) => ({
      ...edit,
      place: edit.dropped ? null : placeOf(textAbove(list.weaves[edit.file], ticked, edit.number)),
    })),
    stamp: stampOf(review, checks),
    approvals: { given: approvals.map(({ userName }) => userName), needed },
    me: {
      asked: review.requestedById === actor.userId,
      mayChange: undecided && mayChange(actor, review),
      mayApprove:
        undecided && ids.includes(actor.userId) && holds(actor.role, "reviews:decide") && !actor.apiKeyId,
      hasApproved: approvals.some(({ userId }) => userId === actor.userId),
    },
    comments,
    happenings: [...changes, ...happenings].sort((a, b) => a.createdAt.getTime() - b.createdAt.getTime()),
  };
}
