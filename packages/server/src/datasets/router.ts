import { GRADER_NAMES, LIMITS } from "@whetstone/core";
import { COLUMN_ROLES } from "@whetstone/formats";
import { z } from "zod";

import { router, scopedProcedure } from "../trpc";
import { fileField, formOf, lookupField, nameField, namePage } from "../uploads/fields";
import { browseCases } from "./browse";
import { previewDataset } from "./preview";
import { getDataset, listDatasets } from "./queries";
import { saveDataset } from "./service";

const MAPPING_ERROR = `The mapping must be a JSON object that gives columns these roles: ${COLUMN_ROLES.join(", ")}.`;

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

const upload = {
  file: fileField("a dataset", LIMITS.datasetBytes),
  mapping: z
    .string(MAPPING_ERROR)
    .transform(parseJson)
    .pipe(z.record(z.string(), z.enum(COLUMN_ROLES, MAPPING_ERROR), MAPPING_ERROR))
    .optional(),
  grader: z.enum(GRADER_NAMES, `The grader must be one of ${GRADER_NAMES.join(", ")}.`).optional(),
  datasetId: lookupField.optional(),
};

export const datasetsRouter = router({
  list: scopedProcedure("workspace:read")
    .input(namePage)
    .query(({ ctx, input }) => listDatasets(ctx.db, ctx.actor.workspaceId, input)),

  get: scopedProcedure("workspace:read")
    .input(z.object({ datasetId: lookupField }))
    .query(({ ctx, input }) => getDataset(ctx.db, ctx.actor.workspaceId, input.datasetId)),

  cases: scopedProcedure("workspace:read")
    .input(
      z.object({
        datasetVersionId: lookupField,
        search: lookupField.trim().default(""),
        shouldTrigger: z.boolean().optional(),
        from: z.int32().min(0).default(0),
        limit: z.number().int().min(1).max(200).default(50),
      }),
    )
    .query(({ ctx, input }) => browseCases(ctx.db, ctx.actor.workspaceId, input)),

  preview: scopedProcedure("datasets:write")
    .input(formOf(upload))
    .mutation(({ ctx, input }) => previewDataset(ctx.db, ctx.actor.workspaceId, input)),

  save: scopedProcedure("datasets:write")
    .input(formOf({ ...upload, name: nameField.optional(), skipBadRows: z.stringbool().optional() }))
    .mutation(({ ctx, input }) => saveDataset(ctx.db, ctx.actor, input)),
});
