import { storable } from "@whetstone/core";
import { z } from "zod";
import { ROLES } from "../access/roles";
import { emailSchema } from "../auth/fields";
import { seenField } from "../requests/newer-save";
import { router, scopedProcedure } from "../trpc";
import { invite, listInvitations, revokeInvitation } from "./invitations";
import { getPolicy, setPolicy } from "./policy";
import { findHoldings, listMembers } from "./queries";
import { makeResetLink, withResettable } from "./reset-link";
import { changeRole, leaveWorkspace, removeMember } from "./service";

function wholeNumber(most: number, message: string): z.ZodNumber {
  return z.int(message).min(1, message).max(most, message);
}

const id = z.string().transform(storable);
const role = z.enum(ROLES, `The role must be one of ${ROLES.join(", ")}.`);
const days = wholeNumber(30, "An invitation can last from 1 to 30 days.").default(7);
const approvalsNeeded = wholeNumber(3, "A review can need from 1 to 3 approvals.");

const reader = scopedProcedure("workspace:read");
const admin = scopedProcedure("members:write");
const onMember = admin.input(z.object({ memberId: id }));

export const membersRouter = router({
  list: reader.query(async ({ ctx }) => withResettable(ctx.app, await listMembers(ctx.db, ctx.actor))),
  holdings: admin
    .input(z.object({ memberId: id, role: role.optional() }))
    .query(({ ctx, input }) => findHoldings(ctx.db, ctx.actor, input)),
  changeRole: admin
    .input(z.object({ memberId: id, role, seen: seenField }))
    .mutation(({ ctx, input }) => changeRole(ctx.db, ctx.actor, input)),
  remove: onMember.mutation(({ ctx, input }) => removeMember(ctx.db, ctx.actor, input.memberId)),
  leave: scopedProcedure("account:write").mutation(({ ctx }) => leaveWorkspace(ctx.db, ctx.actor)),
  resetLink: onMember.mutation(({ ctx, input }) => makeResetLink(ctx.app, ctx.actor, input.memberId)),

  invitations: admin.query(({ ctx }) => listInvitations(ctx.db, ctx.actor)),
  invite: admin
    .input(z.object({ role, email: emailSchema.optional(), days }))
    .mutation(({ ctx, input }) => invite(ctx.app, ctx.actor, input)),
  revokeInvitation: admin
    .input(z.object({ invitationId: id }))
    .mutation(({ ctx, input }) => revokeInvitation(ctx.db, ctx.actor, input.invitationId)),

  policy: reader.query(({ ctx }) => getPolicy(ctx.db, ctx.actor)),
  setPolicy: scopedProcedure("policy:write")
    .input(z.object({ approvalsNeeded, selfApproval: z.boolean(), seen: seenField }))
    .mutation(({ ctx, input }) => setPolicy(ctx.db, ctx.actor, input)),
});
