import { remembered } from "../remembered";
import { findRun, stampOf } from "../runs/find";
import { runSchema } from "../runs/inputs";
import { router, scopedProcedure } from "../trpc";
import { lookupField } from "../uploads/fields";
import { getEpisode } from "./episode";
import { listLive } from "./live";
import { overviewOf } from "./summary";

const read = scopedProcedure("workspace:read");

export const episodesRouter = router({
  get: read
    .input(runSchema.extend({ key: lookupField }))
    .query(async ({ ctx: { db, actor }, input }) =>
      getEpisode(db, await findRun(db, actor, input.runNumber), input.key),
    ),

  live: read
    .input(runSchema)
    .query(async ({ ctx: { db, actor }, input }) => listLive(db, await findRun(db, actor, input.runNumber))),

  summary: read.input(runSchema).query(async ({ ctx: { db, actor }, input }) => {
    const run = await findRun(db, actor, input.runNumber);
    return remembered(stampOf(run), ["work", run.id], () => overviewOf(db, run));
  }),
});
