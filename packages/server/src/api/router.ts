import { z } from "zod";

import { runSchema } from "../runs/inputs";
import { noteField } from "../skills/fields";
import { runJob } from "../threads/run-job";
import { router, scopedProcedure } from "../trpc";
import { lookupField } from "../uploads/fields";
import { endedCalls } from "./results";
import { reviewPush } from "./review-push";
import { stageRun, stageSchema } from "./stage";

/** What the command line needs beyond the dashboard's own procedures. */
export const remoteRouter = router({
  workspaceId: scopedProcedure("workspace:read").query(({ ctx }) => ctx.actor.workspaceId),

  stage: scopedProcedure("runs:write")
    .input(stageSchema)
    .mutation(({ ctx, input }) => stageRun(ctx.app, ctx.actor, input)),

  review: scopedProcedure("reviews:write")
    .input(z.object({ skillVersionId: lookupField, note: noteField }))
    .mutation(({ ctx, input }) => reviewPush(ctx.app, ctx.actor, input)),

  outcome: scopedProcedure("workspace:read")
    .input(runSchema)
    .query(({ ctx, input }) => runJob(ctx.app, ctx.actor, "outcomeText", input)),

  calls: scopedProcedure("workspace:read")
    .input(runSchema.extend({ cursor: z.int().min(0).default(0) }))
    .query(({ ctx, input }) => endedCalls(ctx.db, ctx.actor, input.runNumber, input.cursor)),
});
