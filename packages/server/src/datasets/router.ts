import { z } from "zod";
import { runJob } from "../threads/run-job";
import { REPEATABLE, router, scopedProcedure } from "../trpc";
import { formOf, lookupField, nameField, namePage } from "../uploads/fields";
import { browseCases, caseQuery } from "./browse";
import { datasetsOfSkill, linkDataset } from "./link";
import { progressOf, withProgress } from "./progress";
import { getDataset, listDatasets } from "./queries";
import { uploadFields } from "./upload";

const upload = { ...uploadFields, datasetId: lookupField.optional(), progressTag: lookupField.optional() };

const saving = {
  name: nameField.optional(),
  skillId: lookupField.optional(),
  skipBadRows: z.stringbool().optional(),
  importKey: lookupField.optional(),
  latestSeen: z.coerce.number().int().optional(),
};

export const datasetsRouter = router({
  list: scopedProcedure("workspace:read")
    .input(namePage)
    .query(({ ctx, input }) => listDatasets(ctx.db, ctx.actor.workspaceId, input)),

  get: scopedProcedure("workspace:read")
    .input(z.object({ datasetId: lookupField }))
    .query(({ ctx, input }) => getDataset(ctx.db, ctx.actor.workspaceId, input.datasetId)),

  ofSkill: scopedProcedure("workspace:read")
    .input(z.object({ skillId: lookupField }))
    .query(({ ctx, input }) => datasetsOfSkill(ctx.db, ctx.actor.workspaceId, input.skillId)),

  link: scopedProcedure("datasets:write")
    .input(z.object({ datasetId: lookupField, skillId: lookupField.nullish() }))
    .mutation(({ ctx, input }) => ctx.db.$transaction((tx) => linkDataset(tx, ctx.actor, input))),

  cases: scopedProcedure("workspace:read")
    .input(caseQuery)
    .query(({ ctx, input }) => browseCases(ctx.db, ctx.actor.workspaceId, input)),

  preview: scopedProcedure("datasets:write")
    .meta(REPEATABLE)
    .input(formOf(upload))
    .mutation(({ ctx: { app, actor }, input }) =>
      withProgress(actor.workspaceId, input.progressTag, (onProgress) =>
        runJob(app, actor, "previewDataset", input, onProgress),
      ),
    ),

  save: scopedProcedure("datasets:write")
    .input(formOf({ ...upload, ...saving }))
    .mutation(({ ctx: { app, actor }, input }) =>
      withProgress(actor.workspaceId, input.progressTag, (onProgress) =>
        runJob(app, actor, "saveDataset", input, onProgress),
      ),
    ),

  progress: scopedProcedure("datasets:write")
    .input(z.object({ progressTag: lookupField }))
    .query(({ ctx, input }) => progressOf(ctx.actor.workspaceId, input.progressTag)),
});
