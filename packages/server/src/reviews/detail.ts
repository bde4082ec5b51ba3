import type { Comment, Db, Decision } from "@whetstone/db";

import { type Actor, holds } from "../access/roles";
import { approvalsOf, approversFor, policyOf, requestsOfOthers } from "./approvals";
import { isTestable } from "./changed-files";
import { type Checks, runChecks, stampOf } from "./checks/checks";
import { type Evidence, evidenceFor } from "./checks/evidence";
import { type FoundReview, findReview, mayChange, UNDECIDED } from "./find";
import { unreadWorseResults } from "./late-results";
import { type ReviewState, stateOf } from "./list";
import { openMerge } from "./merging";
import { pathsOf, SKILL, shown, shownText } from "./model/folder";
import { type MergeView, viewMerge } from "./view/clashes";
import { type EarlierView, type EditView, viewEdits } from "./view/edits";
import { openWork } from "./work";
import { type EditsWorth, editsWorthOf } from "./worth/results";

type Happening = { id: string; userName: string; createdAt: Date } & (
  | (Pick<Decision, "kind" | "note" | "selfApproved" | "contentHash"> & { voided: boolean; runs: number[] })
  | { kind: "change"; change: string }
);

type ReviewDetail = Pick<
  FoundReview,
  "number" | "title" | "status" | "revision" | "contentHash" | "requestedByName" | "createdAt"
> & {
  state: ReviewState;
  skill: { id: string; name: string };
  base: { id: string; number: number };
  /** The version that was proposed last. */
  proposedVersionId: string;
  /** False when an agent would get the same text and files as in the base, so no run can test the change. */
  testable: boolean;
  /** The version that holds the text, once there is one. */
  version: { id: string; number: number } | null;
  /** The run that its edits came from, unless that has been deleted. */
  runNumber: number | null;
  /** The run whose dataset and models suit a new measurement. */
  latestRunNumber: number | null;
  /** SKILL.md and the guidance as they would go live, with LF line ends. No guidance is an empty text. */
  texts: { skill: string; guidance: string };
  /** Every file of the base and of the text. `size` is null for one that the text removes. */
  files: { path: string; size: number | null; executable: boolean; changed: boolean }[];
  edits: EditView[];
  earlier: EarlierView[];
  /** Null until someone has measured each edit. */
  worth: EditsWorth | null;
  /** The clashes that must be settled before anything else can happen. */
  merge: MergeView | null;
  /** True when an upgrade recomputed its edits, which voided its approvals, and nothing has changed since. */
  redrawn: boolean;
  /** The requests for changes that their reviewers have not followed with an approval. */
  requests: (Pick<Decision, "userName" | "note"> & { mine: boolean })[];
  /** For a decided review, the runs that were unfinished at the decision or began after it, as they are now. */
  laterRuns: (Evidence["runs"][number] & { unread: boolean })[];
  /** For a decided review, as they stood at the decision. */
  checks: Checks;
  /** An approval must send this back, to show that the text and the checks have not changed. */
  stamp: string;
  approvals: { given: string[]; needed: number };
  me: { asked: boolean; mayChange: boolean; mayApprove: boolean; hasApproved: boolean };
  /** `edit` is the number of the card that has the thread's lines, or null if no card has them. */
  comments: (Pick<Comment, "id" | "thread" | "text" | "resolved" | "userName" | "createdAt"> & {
    edit: number | null;
  })[];
  /** Oldest first. */
  happenings: Happening[];
};

async function runsAfter(
  db: Db,
  actor: Actor,
  review: FoundReview,
  shown: Checks,
): Promise<ReviewDetail["laterRuns"]> {
  const [{ runs }, worse] = await Promise.all([evidenceFor(db, review), unreadWorseResults(db, actor)]);
  const ended = shown.verdict.runs
    .filter(({ status }) => status === "done")
    .map(({ runNumber }) => runNumber);
  const unread = worse.filter(({ reviewId }) => reviewId === review.id).map(({ runNumber }) => runNumber);
  return runs
    .filter(({ runNumber }) => !ended.includes(runNumber))
    .map((run) => ({ ...run, unread: unread.includes(run.runNumber) }));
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

export async function getReview(
  db: Db,
  actor: Actor,
  input: { reviewNumber: number },
): Promise<ReviewDetail> {
  const number = input.reviewNumber;
  const review = await findReview(db, actor, number);
  const { id: reviewId, workspaceId, skillId, contentHash, base, proposed, revision, status } = review;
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
      where: { workspaceId, skillId, OR: [{ contentHash }, { remainingHash: contentHash }] },
      select: { id: true, number: true },
    }),
    db.run.findFirst({ ...runOf, where: { workspaceId, id: review.runId ?? "" } }),
    db.run.findFirst({ ...runOf, where: { workspaceId, skillVersion: { skillId } } }),
  ]);
  const work = await openWork(db, review);
  const { base: before, text } = work.draft;
  const { editOfThread, ...changed } = viewEdits(work, new Set(comments.map(({ thread }) => thread)));
  const decided = review.status === "approved" || review.status === "rejected";
  const last = decided ? decisions.at(-1) : undefined;
  const checks = last ? (last.shown as { checks: Checks }).checks : await runChecks(db, review, work.draft);
  const { ids, needed } = approversFor(policy, review.requestedById);
  const approvals = approvalsOf(decisions, revision).filter(({ id, userId }) =>
    status === "approved" ? review.approvalIds.includes(id) : decided || ids.includes(userId),
  );
  const undecided = UNDECIDED.includes(review.status);
  const happenings = decisions.map(
    ({ id, userName, createdAt, kind, note, selfApproved, contentHash: hash, evidence }): Happening => ({
      ...{ id, userName, createdAt, kind, note, selfApproved, contentHash: hash },
      voided: kind === "approve" && !approvals.some((approval) => approval.id === id),
      runs: evidence.map((row) => row.run.number).sort((a, b) => a - b),
    }),
  );
  return {
    ...{ number, revision, contentHash, checks, version, status, ...changed },
    title: review.title,
    requestedByName: review.requestedByName,
    createdAt: review.createdAt,
    state: stateOf(review),
    skill: { id: skillId, name: review.skill.name },
    base: { id: base.id, number: base.number },
    proposedVersionId: proposed.id,
    testable: isTestable(review),
    worth: await editsWorthOf(db, review, work.draft),
    runNumber: run?.number ?? null,
    latestRunNumber: checks.verdict.runs[0]?.runNumber ?? run?.number ?? latestRun?.number ?? null,
    texts: { skill: shownText(text, SKILL), guidance: shown(review.guidance ?? "") },
    files: pathsOf(before, text).map((path) => {
      const { size = null, executable = false, hash } = text.get(path) ?? {};
      return { path, size, executable, changed: hash !== before.get(path)?.hash };
    }),
    merge: undecided && review.merge ? viewMerge(await openMerge(db, review, review.merge)) : null,
    redrawn: review.draft.redrawnAt === revision && undecided,
    requests: requestsOfOthers(decisions, null).map(({ userId, userName, note }) => ({
      userName,
      note,
      mine: userId === actor.userId,
    })),
    laterRuns: last ? await runsAfter(db, actor, review, checks) : [],
    stamp: stampOf(review, checks, decisions),
    approvals: { given: approvals.map(({ userName }) => userName), needed },
    me: {
      asked: review.requestedById === actor.userId,
      mayChange: undecided && mayChange(actor, review),
      mayApprove:
        undecided && ids.includes(actor.userId) && holds(actor.role, "reviews:decide") && !actor.apiKeyId,
      hasApproved: approvals.some(({ userId }) => userId === actor.userId),
    },
    comments: comments.map((comment) => ({
      ...comment,
      edit: editOfThread.get(comment.thread ?? 0) ?? null,
    })),
    happenings: [...changes, ...happenings].sort((a, b) => a.createdAt.getTime() - b.createdAt.getTime()),
  };
}
