import { z } from "zod";

import { pageSizeSchema, runNumberSchema } from "../runs/inputs";
import { REPEATABLE, router, scopedProcedure } from "../trpc";
import { cancelBatch } from "./cancel";
import { getBatch, listBatches } from "./queries";
import { findSchedule, removeSchedule, saveSchedule, scheduleSchema } from "./schedule";
import { previewBatch, startBatch } from "./start";
import { settingsSchema } from "./stored";

const read = scopedProcedure("workspace:read");
const write = scopedProcedure("runs:write");
const batchSchema = z.object({ batchNumber: runNumberSchema });

export const batchesRouter = router({
  plan: read.input(settingsSchema).query(({ ctx, input }) => previewBatch(ctx.app, ctx.actor, input)),

  start: write.input(settingsSchema).mutation(({ ctx, input }) => startBatch(ctx.app, ctx.actor, input)),

  cancel: write
    .meta(REPEATABLE)
    .input(batchSchema)
    .mutation(({ ctx, input }) => cancelBatch(ctx.app, ctx.actor, input.batchNumber)),

  list: read
    .input(z.object({ cursor: runNumberSchema.optional(), limit: pageSizeSchema }))
    .query(({ ctx, input }) => listBatches(ctx.db, ctx.actor.workspaceId, input)),

  get: read
    .input(batchSchema)
    .query(({ ctx, input }) => getBatch(ctx.db, ctx.actor.workspaceId, input.batchNumber)),

  schedule: read.query(({ ctx }) => findSchedule(ctx.db, ctx.actor.workspaceId)),

  saveSchedule: write
    .input(scheduleSchema)
    .mutation(({ ctx, input }) => saveSchedule(ctx.db, ctx.actor, input)),

  removeSchedule: write.meta(REPEATABLE).mutation(({ ctx }) => removeSchedule(ctx.db, ctx.actor)),
});
