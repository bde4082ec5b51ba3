import type { Db, Tx, Workspace } from "@whetstone/db";

import { type Actor, holds, ROLES } from "../access/roles";
import { recordAudit } from "../audit/record";
import { lockAsAdmin } from "./lock";

type Policy = Pick<Workspace, "approvalsNeeded" | "selfApproval">;

const APPROVING_ROLES = ROLES.filter((role) => holds(role, "reviews:decide"));

function readPolicy(tx: Tx, id: string): Promise<Policy> {
  return tx.workspace.findUniqueOrThrow({
    where: { id },
    select: { approvalsNeeded: true, selfApproval: true },
  });
}

function describe({ approvalsNeeded, selfApproval }: Policy): string {
  const approvals = approvalsNeeded === 1 ? "1 approval" : `${approvalsNeeded} approvals`;
  return `${approvals}, ${selfApproval ? "with" : "no"} self-approval`;
}

/** `reviewers` counts the members who may approve, admins included. */
export async function getPolicy(db: Db, { workspaceId }: Actor): Promise<Policy & { reviewers: number }> {
  const reviewers = await db.member.count({ where: { workspaceId, role: { in: APPROVING_ROLES } } });
  return { ...(await readPolicy(db, workspaceId)), reviewers };
}

export function setPolicy(db: Db, actor: Actor, policy: Policy): Promise<void> {
  const { workspaceId } = actor;
  return db.$transaction(async (tx) => {
    await lockAsAdmin(tx, actor);
    const details = {
      label: "Review policy",
      from: describe(await readPolicy(tx, workspaceId)),
      to: describe(policy),
    };
    if (details.from === details.to) return;
    await tx.workspace.update({ where: { id: workspaceId }, data: policy });
    await recordAudit(tx, actor, { action: "policy.update", targetId: workspaceId, details });
  });
}
