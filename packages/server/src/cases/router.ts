import { z } from "zod";
import { runJob } from "../threads/run-job";
import { router, scopedProcedure } from "../trpc";
import { lookupField } from "../uploads/fields";
import { contentSchema } from "./content";
import { diffQuery, diffVersions } from "./diff";
import { draftingSchema, draftMore, listDrafts, planDrafting } from "./drafting";
import { discardDrafts, editDraft } from "./drafts";
import { facetsOf } from "./facets";
import { changesSchema } from "./save-changes";

const ofDataset = z.object({ datasetId: lookupField });
const ofVersion = z.object({ datasetVersionId: lookupField });

export const casesRouter = router({
  facets: scopedProcedure("workspace:read")
    .input(ofVersion)
    .query(({ ctx, input }) => facetsOf(ctx.db, ctx.actor.workspaceId, input.datasetVersionId)),

  diff: scopedProcedure("workspace:read")
    .input(diffQuery)
    .query(({ ctx, input }) => diffVersions(ctx.db, ctx.actor.workspaceId, input)),

  export: scopedProcedure("workspace:read")
    .input(ofVersion.extend({ format: z.enum(["csv", "jsonl"]) }))
    .query(({ ctx, input }) => runJob(ctx.app, ctx.actor, "exportVersion", input)),

  /** Finds a fault in a case while it is still in the editor. It saves nothing, but is too long for a query. */
  check: scopedProcedure("datasets:write")
    .input(contentSchema)
    .mutation(({ input }) => input),

  save: scopedProcedure("datasets:write")
    .input(changesSchema)
    .mutation(({ ctx, input }) => runJob(ctx.app, ctx.actor, "saveChanges", input)),

  drafts: scopedProcedure("workspace:read")
    .input(ofDataset)
    .query(({ ctx, input }) => listDrafts(ctx.db, { ...input, workspaceId: ctx.actor.workspaceId })),

  draftPlan: scopedProcedure("datasets:write")
    .input(draftingSchema)
    .query(({ ctx, input }) => planDrafting(ctx.db, ctx.actor.workspaceId, input)),

  draft: scopedProcedure("datasets:write")
    .input(draftingSchema)
    .mutation(({ ctx, input }) => draftMore(ctx.app, ctx.actor, input)),

  editDraft: scopedProcedure("datasets:write")
    .input(z.object({ draftId: lookupField, content: contentSchema }))
    .mutation(({ ctx, input }) => editDraft(ctx.db, ctx.actor.workspaceId, input.draftId, input.content)),

  discardDrafts: scopedProcedure("datasets:write")
    .input(ofDataset.extend({ draftIds: z.array(lookupField).max(1000) }))
    .mutation(({ ctx, input: { datasetId, draftIds } }) =>
      discardDrafts(ctx.db, { datasetId, workspaceId: ctx.actor.workspaceId }, draftIds),
    ),
});
