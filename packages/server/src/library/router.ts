import { router, scopedProcedure } from "../trpc";
import { cellQueries, cellSchema } from "./cell";
import { heatMap, heatMapSchema, libraryRouting, routingSchema } from "./heat-map";
import { listLibrary, listSchema } from "./list";

export const libraryRouter = router({
  rows: scopedProcedure("workspace:read")
    .input(listSchema)
    .query(({ ctx, input }) => listLibrary(ctx.db, ctx.actor, input)),

  routing: scopedProcedure("workspace:read")
    .input(routingSchema)
    .query(({ ctx, input }) => libraryRouting(ctx.db, ctx.actor, input)),

  heatMap: scopedProcedure("workspace:read")
    .input(heatMapSchema)
    .query(({ ctx, input }) => heatMap(ctx.db, ctx.actor, input)),

  cell: scopedProcedure("workspace:read")
    .input(cellSchema)
    .query(({ ctx, input }) => cellQueries(ctx.db, ctx.actor, input)),
});
