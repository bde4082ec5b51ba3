import { z } from "zod";

import { pageSizeSchema } from "../runs/inputs";
import { router, scopedProcedure } from "../trpc";
import { filterSchema } from "./filter";
import { filterChoices, listEvents } from "./list";

const listSchema = filterSchema.extend({
  cursor: z
    .string()
    .regex(/^\d{1,18}$/, "That is not a valid page of the audit log. Start from its first page.")
    .optional(),
  limit: pageSizeSchema,
});

export const auditRouter = router({
  list: scopedProcedure("workspace:read")
    .input(listSchema.prefault({}))
    .query(({ ctx, input }) => listEvents(ctx.db, ctx.actor, input)),

  choices: scopedProcedure("workspace:read").query(({ ctx }) => filterChoices(ctx.db, ctx.actor)),
});
