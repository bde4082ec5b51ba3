import { router, scopedProcedure } from "../trpc";
import { getOverview } from "./overview";

export const workspaceRouter = router({
  overview: scopedProcedure("workspace:read").query(({ ctx }) => getOverview(ctx.db, ctx.actor)),
});
