import { z } from "zod";

import { runSchema } from "../runs/inputs";
import { router, scopedProcedure } from "../trpc";
import { endedCalls, outcomeText } from "./results";
import { stageRun, stageSchema } from "./stage";

/** What the command line needs beyond the dashboard's own procedures. */
export const remoteRouter = router({
  stage: scopedProcedure("runs:write")
    .input(stageSchema)
    .mutation(({ ctx, input }) => stageRun(ctx.app, ctx.actor, input)),

  outcome: scopedProcedure("workspace:read")
    .input(runSchema)
    .query(({ ctx, input }) => outcomeText(ctx.db, ctx.actor, input.runNumber)),

  calls: scopedProcedure("workspace:read")
    .input(runSchema.extend({ cursor: z.int().min(0).default(0) }))
    .query(({ ctx, input }) => endedCalls(ctx.db, ctx.actor, input.runNumber, input.cursor)),
});
