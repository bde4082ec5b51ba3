import type { Db, Workspace } from "@whetstone/db";
import type { Actor } from "../access/roles";
import { recordAudit } from "../audit/record";
import { refuseOverNewerSave, type Seen } from "../requests/newer-save";
import { policyOf } from "../reviews/approvals";
import { lockAsAdmin } from "./lock";

type Policy = Pick<Workspace, "approvalsNeeded" | "selfApproval">;

function describe({ approvalsNeeded, selfApproval }: Policy): string {
  const approvals = approvalsNeeded === 1 ? "1 approval" : `${approvalsNeeded} approvals`;
  return `${approvals}, ${selfApproval ? "with" : "no"} self-approval`;
}

/** `reviewers` counts the members who may approve, admins included. */
export async function getPolicy(
  db: Db,
  { workspaceId }: Actor,
): Promise<Policy & { reviewers: number; stamp: string }> {
  const { reviewerIds, ...policy } = await policyOf(db, workspaceId);
  return { ...policy, reviewers: reviewerIds.length, stamp: describe(policy) };
}

export function setPolicy(db: Db, actor: Actor, { seen, ...policy }: Policy & Seen): Promise<void> {
  const { workspaceId } = actor;
  return db.$transaction(async (tx) => {
    await lockAsAdmin(tx, actor);
    const details = {
      label: "Review policy",
      from: describe(await policyOf(tx, workspaceId)),
      to: describe(policy),
    };
    if (details.from === details.to) return;
    refuseOverNewerSave(
      { seen },
      details.from,
      `Someone else has just changed the policy to ${details.from}.`,
    );
    await tx.workspace.update({ where: { id: workspaceId }, data: policy });
    await recordAudit(tx, actor, { action: "policy.update", targetId: workspaceId, details });
  });
}
