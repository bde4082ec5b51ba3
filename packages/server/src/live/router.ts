import { z } from "zod";

import { countSchema } from "../runs/inputs";
import { router, scopedProcedure } from "../trpc";
import { lookupField, textField } from "../uploads/fields";
import { rollBack } from "./change";
import { historyOf } from "./history";

export const liveRouter = router({
  history: scopedProcedure("workspace:read")
    .input(z.object({ skillId: lookupField, cursor: countSchema.optional() }))
    .query(({ ctx, input }) => historyOf(ctx.db, ctx.actor, input)),

  rollBack: scopedProcedure("skills:roll-back")
    .input(
      z.object({
        skillVersionId: lookupField,
        liveVersionId: lookupField.optional(),
        note: textField("The note", 2000).trim().default(""),
      }),
    )
    .mutation(({ ctx, input }) => rollBack(ctx.db, ctx.actor, input)),
});
