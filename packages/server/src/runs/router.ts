import { z } from "zod";

import { remembered } from "../remembered";
import { runJob } from "../threads/run-job";
import { REPEATABLE, router, scopedProcedure } from "../trpc";
import { lookupField } from "../uploads/fields";
import { callsSchema, getCall, listCalls } from "./calls";
import { casesSchema } from "./case-filter";
import { evidenceOf, listCases } from "./cases";
import { findCandidate, getRun } from "./detail";
import { findRun } from "./find";
import { gridOfRun, gridSchema } from "./grid";
import { countSchema, resumeSchema, runSchema, startSchema } from "./inputs";
import { cancelRun, resumeRun } from "./lifecycle";
import { listRuns, listSchema } from "./list";
import { markDecision, markSchema } from "./marks";
import { compareWithOriginal } from "./pairs";
import { listQueries, queriesSchema } from "./queries";
import { saveBest, zipBest } from "./save-best";
import { previewRun, startRun } from "./start";

const read = scopedProcedure("workspace:read");
const write = scopedProcedure("runs:write");

export const runsRouter = router({
  plan: read
    .input(
      startSchema.partial({ skillVersionId: true, targets: true, optimizer: true }).extend({
        forReview: countSchema.min(1).optional(),
        editsOf: z.object({ reviewNumber: countSchema.min(1) }).optional(),
      }),
    )
    .query(({ ctx, input }) => previewRun(ctx.app, ctx.actor, input)),

  start: write.input(startSchema).mutation(({ ctx, input }) => startRun(ctx.app, ctx.actor, input)),

  cancel: write
    .meta(REPEATABLE)
    .input(runSchema)
    .mutation(({ ctx, input }) => cancelRun(ctx.db, ctx.actor, input.runNumber)),

  resume: write.input(resumeSchema).mutation(({ ctx, input }) => resumeRun(ctx.app, ctx.actor, input)),

  mark: write
    .meta(REPEATABLE)
    .input(markSchema)
    .mutation(({ ctx, input }) => markDecision(ctx.db, ctx.actor, input)),
  bestFolder: scopedProcedure("workspace:read")
    .input(runSchema)
    .query(({ ctx, input }) => zipBest(ctx.db, ctx.actor, input.runNumber)),

  saveBest: scopedProcedure("skills:write")
    .input(runSchema)
    .mutation(({ ctx, input }) => saveBest(ctx.db, ctx.actor, input.runNumber)),

  list: read.input(listSchema).query(({ ctx, input }) => listRuns(ctx.db, ctx.actor, input)),

  get: read.input(runSchema).query(({ ctx, input }) => getRun(ctx.db, ctx.actor, input.runNumber)),

  download: read.input(runSchema).query(({ ctx, input }) => runJob(ctx.app, ctx.actor, "downloadRun", input)),

  report: read.input(runSchema).query(({ ctx, input }) => runJob(ctx.app, ctx.actor, "reportOf", input)),

  cautions: read.input(runSchema).query(async ({ ctx: { app, db, actor }, input }) => {
    const { id, state } = await findRun(db, actor, input.runNumber);
    return remembered(state.best.hash, ["cautions", id, state.phase], () =>
      runJob(app, actor, "findCautions", input),
    );
  }),

  comparison: read
    .input(runSchema)
    .query(async ({ ctx: { db, actor }, input }) =>
      compareWithOriginal(db, await findRun(db, actor, input.runNumber)),
    ),

  grid: read
    .input(gridSchema)
    .query(async ({ ctx: { db, actor }, input }) =>
      gridOfRun(db, await findRun(db, actor, input.runNumber), input.cursor),
    ),

  candidate: read
    .input(runSchema.extend({ candidate: countSchema }))
    .query(async ({ ctx: { db, actor }, input }) =>
      findCandidate(db, await findRun(db, actor, input.runNumber), input.candidate),
    ),

  evidence: read
    .input(runSchema.extend({ epoch: countSchema }))
    .query(async ({ ctx: { db, actor }, input }) =>
      evidenceOf(db, await findRun(db, actor, input.runNumber), input.epoch),
    ),

  cases: read
    .input(casesSchema)
    .query(async ({ ctx: { db, actor }, input }) =>
      listCases(db, await findRun(db, actor, input.runNumber), input),
    ),

  queries: read
    .input(queriesSchema)
    .query(async ({ ctx: { db, actor }, input }) =>
      listQueries(db, await findRun(db, actor, input.runNumber), input),
    ),

  calls: read
    .input(callsSchema)
    .query(async ({ ctx: { db, actor }, input }) =>
      listCalls(db, await findRun(db, actor, input.runNumber), input),
    ),

  callDetail: read
    .input(runSchema.extend({ key: lookupField }))
    .query(async ({ ctx: { db, actor }, input }) =>
      getCall(db, await findRun(db, actor, input.runNumber), input.key),
    ),
});
