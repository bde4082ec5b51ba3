import { z } from "zod";

import { runSchema } from "../runs/inputs";
import { runJob } from "../threads/run-job";
import { router, scopedProcedure } from "../trpc";
import { endedCalls } from "./results";
import { stageRun, stageSchema } from "./stage";

/** What the command line needs beyond the dashboard's own procedures. */
export const remoteRouter = router({
  stage: scopedProcedure("runs:write")
    .input(stageSchema)
    .mutation(({ ctx, input }) => stageRun(ctx.app, ctx.actor, input)),

  outcome: scopedProcedure("workspace:read")
    .input(runSchema)
    .query(({ ctx, input }) => runJob(ctx.app, ctx.actor, "outcomeText", input)),

  calls: scopedProcedure("workspace:read")
    .input(runSchema.extend({ cursor: z.int().min(0).default(0) }))
    .query(({ ctx, input }) => endedCalls(ctx.db, ctx.actor, input.runNumber, input.cursor)),
});
