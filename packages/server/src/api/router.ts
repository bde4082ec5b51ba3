import { z } from "zod";

import { pushedBefore } from "../datasets/push";
import { uploadFields } from "../datasets/upload";
import { runSchema } from "../runs/inputs";
import { noteField, pathsField } from "../skills/fields";
import { runJob } from "../threads/run-job";
import { router, scopedProcedure } from "../trpc";
import { commitFields } from "../uploads/commit";
import { formOf, lookupField } from "../uploads/fields";
import { endedCalls } from "./results";
import { reviewPush } from "./review-push";
import { stageRun, stageSchema } from "./stage";

/** What the command line needs beyond the dashboard's own procedures. */
export const remoteRouter = router({
  workspaceId: scopedProcedure("workspace:read").query(({ ctx }) => ctx.actor.workspaceId),

  stage: scopedProcedure("runs:write")
    .input(stageSchema)
    .mutation(({ ctx, input }) => stageRun(ctx.app, ctx.actor, input)),

  /** A push of a repository asks this first, so that a key which cannot push is refused once and not for each skill. */
  pushedBefore: scopedProcedure("skills:write").query(({ ctx }) =>
    pushedBefore(ctx.db, ctx.actor.workspaceId),
  ),

  pushSuite: scopedProcedure("datasets:write")
    .input(
      formOf({
        skillId: lookupField,
        file: uploadFields.file,
        suitePath: lookupField.min(1),
        suitePaths: pathsField("The suites"),
        ...commitFields,
      }),
    )
    .mutation(({ ctx, input }) => runJob(ctx.app, ctx.actor, "pushSuite", input)),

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
