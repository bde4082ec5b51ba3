import { z } from "zod";
import { workspaceNameSchema } from "../auth/fields";
import { seenField } from "../requests/newer-save";
import { router, scopedProcedure } from "../trpc";
import { getOverview } from "./overview";
import { addWorkspace, listWorkspaces, renameWorkspace } from "./service";

const admin = scopedProcedure("members:write");
const name = workspaceNameSchema.refine((text) => text !== "", "Enter a name for the workspace.");

export const workspaceRouter = router({
  overview: scopedProcedure("workspace:read").query(({ ctx }) => getOverview(ctx.db, ctx.actor)),
  // Not `workspace:read`: an API key belongs to one workspace, and must not learn of its maker's others.
  list: scopedProcedure("account:write").query(({ ctx }) => listWorkspaces(ctx.db, ctx.actor)),
  // For admins only. A new workspace's admin can let strangers onto the server, and point it at any address.
  create: admin
    .input(z.object({ name }))
    .mutation(({ ctx, input }) => addWorkspace(ctx.db, ctx.actor, input.name)),
  rename: admin
    .input(z.object({ name, seen: seenField }))
    .mutation(({ ctx, input }) => renameWorkspace(ctx.db, ctx.actor, input)),
});
