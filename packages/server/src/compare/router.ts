import { z } from "zod";
import { findRun } from "../runs/find";
import { gridSchema } from "../runs/grid";
import { countSchema, pageSizeSchema, runNumberSchema, runSchema } from "../runs/inputs";
import { router, scopedProcedure } from "../trpc";
import { lookupField } from "../uploads/fields";
import { answersTo } from "./answers";
import { compareRuns } from "./comparison";
import { fileDifferences } from "./files";
import { gridOfRuns } from "./grid";
import { measureBoth } from "./measure";
import { measureSchema } from "./measure-schema";
import { FILTERS } from "./pass";
import { findSides } from "./sides";

const read = scopedProcedure("workspace:read");

/** The first is the baseline. A number that is given twice counts once. */
const runsSchema = z.object({
  runNumbers: z
    .array(runNumberSchema)
    .min(1, "Choose the runs to compare.")
    .max(4, "At most four runs can be compared. Choose fewer."),
});

export const compareRouter = router({
  get: read
    .input(
      runsSchema.extend({
        show: z.enum(FILTERS).default("all"),
        cursor: lookupField.optional(),
        limit: pageSizeSchema,
      }),
    )
    .query(async ({ ctx: { db, actor }, input }) =>
      compareRuns(db, await findSides(db, actor, input.runNumbers), input),
    ),

  grid: read
    .input(gridSchema.extend({ baselineRunNumber: runNumberSchema }))
    .query(({ ctx, input }) => gridOfRuns(ctx.app, ctx.actor, input)),

  answers: read
    .input(runsSchema.extend({ contentKey: lookupField }))
    .query(async ({ ctx: { db, actor }, input }) => {
      const [found] = await answersTo(db, await findSides(db, actor, input.runNumbers), [input.contentKey]);
      return found ?? null;
    }),

  files: read
    .input(
      runSchema.extend({
        candidate: countSchema,
        baselineRunNumber: runNumberSchema,
        baselineCandidate: countSchema,
      }),
    )
    .query(async ({ ctx: { db, actor }, input }) =>
      fileDifferences(
        db,
        { run: await findRun(db, actor, input.baselineRunNumber), candidate: input.baselineCandidate },
        { run: await findRun(db, actor, input.runNumber), candidate: input.candidate },
      ),
    ),

  measure: scopedProcedure("runs:write")
    .input(measureSchema.extend({ runNumber: runNumberSchema, baselineRunNumber: runNumberSchema }))
    .mutation(({ ctx, input }) => measureBoth(ctx.app, ctx.actor, input)),
});
