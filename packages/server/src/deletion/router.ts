import { z } from "zod";

import { checkOpenReviews } from "../reviews/check-open";
import { runSchema } from "../runs/inputs";
import { router, scopedProcedure } from "../trpc";
import { lookupField } from "../uploads/fields";
import { previewDeletion } from "./preview";
import { deleteTarget } from "./service";
import type { Target } from "./targets";

function routerFor<Input extends Target>(schema: z.ZodType<Input, Input>) {
  const procedure = scopedProcedure("workspace:delete").input(schema);
  return router({
    preview: procedure.query(({ ctx, input }) => previewDeletion(ctx.db, ctx.actor, input as Target)),
    delete: procedure.mutation(async ({ ctx, input }) => {
      if (!("skillId" in input)) await checkOpenReviews(ctx.app, ctx.actor);
      return deleteTarget(ctx.db, ctx.actor, input as Target);
    }),
  });
}

export const deletionRouter = router({
  run: routerFor(runSchema),
  dataset: routerFor(z.object({ datasetId: lookupField })),
  skill: routerFor(z.object({ skillId: lookupField })),
});
