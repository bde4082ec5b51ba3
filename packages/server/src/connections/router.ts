import { z } from "zod";

import { seenField } from "../requests/newer-save";
import { REPEATABLE, router, scopedProcedure } from "../trpc";
import { builtInPricesOn } from "./prices";
import { accessSchema, connectionIdSchema, connectionSchema } from "./schema";
import { deleteConnection, dependentRuns, listConnections, saveConnection } from "./service";
import { tryModels } from "./try-models";

const byId = z.object({ connectionId: connectionIdSchema });

export const connectionsRouter = router({
  list: scopedProcedure("workspace:read").query(({ ctx }) => listConnections(ctx.db, ctx.actor)),

  builtInPrices: scopedProcedure("workspace:read")
    .input(accessSchema.pick({ provider: true, baseUrl: true, cloud: true, models: true }))
    .query(({ input }) => builtInPricesOn(input)),

  claudeCodeOn: scopedProcedure("workspace:read").query(
    ({ ctx }) => ctx.app.settings.claudeCode !== undefined,
  ),

  dependentRuns: scopedProcedure("workspace:read")
    .input(byId)
    .query(({ ctx, input }) => dependentRuns(ctx.db, ctx.actor, input.connectionId)),

  create: scopedProcedure("connections:write")
    .input(connectionSchema)
    .mutation(({ ctx, input }) => saveConnection(ctx.app, ctx.actor, input)),

  update: scopedProcedure("connections:write")
    .input(connectionSchema.extend({ ...byId.shape, seen: seenField }))
    .mutation(({ ctx, input }) => saveConnection(ctx.app, ctx.actor, input)),

  delete: scopedProcedure("connections:write")
    .input(byId)
    .mutation(({ ctx, input }) => deleteConnection(ctx.db, ctx.actor, input.connectionId)),

  test: scopedProcedure("connections:write")
    .meta(REPEATABLE)
    .input(accessSchema.extend({ connectionId: connectionIdSchema.optional() }))
    .mutation(({ ctx, input, signal }) => tryModels(ctx.app, ctx.actor, input, signal)),
});
