import { z } from "zod";

import { router, scopedProcedure } from "../trpc";
import { formOf, lookupField, nameField, namePage } from "../uploads/fields";
import { browseCases, caseQuery } from "./browse";
import { previewDataset } from "./preview";
import { getDataset, listDatasets } from "./queries";
import { saveDataset } from "./service";
import { uploadFields } from "./upload";

const upload = { ...uploadFields, datasetId: lookupField.optional() };

export const datasetsRouter = router({
  list: scopedProcedure("workspace:read")
    .input(namePage)
    .query(({ ctx, input }) => listDatasets(ctx.db, ctx.actor.workspaceId, input)),

  get: scopedProcedure("workspace:read")
    .input(z.object({ datasetId: lookupField }))
    .query(({ ctx, input }) => getDataset(ctx.db, ctx.actor.workspaceId, input.datasetId)),

  cases: scopedProcedure("workspace:read")
    .input(caseQuery)
    .query(({ ctx, input }) => browseCases(ctx.db, ctx.actor.workspaceId, input)),

  preview: scopedProcedure("datasets:write")
    .input(formOf(upload))
    .mutation(({ ctx, input }) => previewDataset(ctx.db, ctx.actor.workspaceId, input)),

  save: scopedProcedure("datasets:write")
    .input(formOf({ ...upload, name: nameField.optional(), skipBadRows: z.stringbool().optional() }))
    .mutation(({ ctx, input }) => saveDataset(ctx.db, ctx.actor, input)),
});
