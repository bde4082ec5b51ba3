import type { Db, Decision, Tx } from "@whetstone/db";

import { holds, ROLES } from "../access/roles";

type Counted = Pick<Decision, "kind" | "revision" | "userId">;

/**
 * The approvals that still count, one per person. A new revision or a request for changes voids earlier ones.
 * `decisions` must be oldest first.
 */
export function approvalsOf<Row extends Counted>(decisions: readonly Row[], revision: number): Row[] {
  const since = decisions.slice(decisions.findLastIndex(({ kind }) => kind === "requestChanges") + 1);
  const standing = since.filter((decision) => decision.kind === "approve" && decision.revision === revision);
  return standing.filter(
    (row, index) => standing.findLastIndex(({ userId }) => userId === row.userId) === index,
  );
}

/** Other people's requests for changes that are still their latest decision. `decisions` must be oldest first. */
export function requestsOfOthers<Row extends Counted>(
  decisions: readonly Row[],
  userId: string | null,
): Row[] {
  const latest = new Map(decisions.map((decision) => [decision.userId, decision]));
  return [...latest.values()].filter((row) => row.kind === "requestChanges" && row.userId !== userId);
}

export type Policy = { approvalsNeeded: number; selfApproval: boolean; reviewerIds: string[] };

export async function policyOf(db: Db | Tx, workspaceId: string): Promise<Policy> {
  const role = { in: ROLES.filter((name) => holds(name, "reviews:decide")) };
  const { members, ...policy } = await db.workspace.findUniqueOrThrow({
    where: { id: workspaceId },
    select: {
      approvalsNeeded: true,
      selfApproval: true,
      members: { where: { role }, select: { userId: true } },
    },
  });
  return { ...policy, reviewerIds: members.map(({ userId }) => userId) };
}

/** Who may approve this person's request, and how many of them must. */
export function approversFor(policy: Policy, requestedById: string): { ids: string[]; needed: number } {
  const others = policy.reviewerIds.filter((id) => id !== requestedById);
  const ids = policy.selfApproval || others.length === 0 ? policy.reviewerIds : others;
  return { ids, needed: Math.max(1, Math.min(policy.approvalsNeeded, ids.length)) };
}
