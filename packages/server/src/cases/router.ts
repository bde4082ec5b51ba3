import { FILE_LIMITS } from "@whetstone/formats";
import { DRAFTS_BYTES } from "@whetstone/formats/drafts";
import { z } from "zod";
import { addFile, viewFile } from "../datasets/files";
import { runJob } from "../threads/run-job";
import { REPEATABLE, router, scopedProcedure } from "../trpc";
import { bytesOf, fileField, formOf, lookupField } from "../uploads/fields";
import { contentSchema } from "./content";
import { diffQuery, diffVersions } from "./diff";
import { skillOfDataset } from "./draft-skill";
import { cancelDrafting, draftingSchema, draftMore, listDrafts, planDrafting } from "./drafting";
import { editDraft, setDraftState } from "./drafts";
import { facetsOf } from "./facets";
import { followChanges, followSchema } from "./follow";
import { draftTargets, importDrafts, lendExamples } from "./import-drafts";
import { changesSchema } from "./save-changes";

const ofDataset = z.object({ datasetId: lookupField });
const ofDrafts = ofDataset.extend({ draftIds: z.array(lookupField).max(1000) });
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

  file: scopedProcedure("workspace:read")
    .input(ofDataset.extend({ hash: lookupField, whole: z.boolean().default(false) }))
    .query(({ ctx, input }) => viewFile(ctx.db, { ...input, workspaceId: ctx.actor.workspaceId })),

  addFile: scopedProcedure("datasets:write")
    .meta(REPEATABLE)
    .input(formOf({ ...ofDataset.shape, file: fileField("a case's file", FILE_LIMITS.caseBytes) }))
    .mutation(async ({ ctx: { db, actor }, input: { datasetId, file } }) =>
      addFile(db, { workspaceId: actor.workspaceId, datasetId }, await bytesOf(file)),
    ),

  /**
   * Validates a case while it is still in the editor. It saves nothing, but is a mutation because its input is too long
   * for a URL.
   */
  check: scopedProcedure("datasets:write")
    .meta(REPEATABLE)
    .input(contentSchema)
    .mutation(({ input }) => input),

  /** This also saves nothing, and is a mutation for the same reason. */
  follow: scopedProcedure("datasets:write")
    .meta(REPEATABLE)
    .input(followSchema)
    .mutation(({ ctx, input }) => followChanges(ctx.db, ctx.actor.workspaceId, input)),

  save: scopedProcedure("datasets:write")
    .input(changesSchema)
    .mutation(({ ctx, input }) => runJob(ctx.app, ctx.actor, "saveChanges", input)),

  drafts: scopedProcedure("workspace:read")
    .input(ofDataset)
    .query(({ ctx, input }) => listDrafts(ctx.db, { ...input, workspaceId: ctx.actor.workspaceId })),

  draftSkill: scopedProcedure("datasets:write")
    .input(ofDataset)
    .query(({ ctx, input }) => skillOfDataset(ctx.db, { ...input, workspaceId: ctx.actor.workspaceId })),

  draftPlan: scopedProcedure("datasets:write")
    .input(draftingSchema)
    .query(({ ctx, input }) => planDrafting(ctx.db, ctx.actor.workspaceId, input)),

  draft: scopedProcedure("datasets:write")
    .input(draftingSchema.extend({ attempt: lookupField.optional() }))
    .mutation(({ ctx, input: { attempt, ...request } }) => draftMore(ctx.app, ctx.actor, request, attempt)),

  draftTargets: scopedProcedure("datasets:write")
    .input(z.object({ skill: lookupField, names: z.array(lookupField).max(10) }))
    .query(({ ctx, input }) => draftTargets(ctx.db, ctx.actor.workspaceId, input)),

  draftExamples: scopedProcedure("datasets:write")
    .meta(REPEATABLE)
    .input(ofDataset.extend({ spend: z.boolean().default(true) }))
    .mutation(({ ctx, input: { datasetId, spend } }) =>
      lendExamples(ctx.db, { datasetId, workspaceId: ctx.actor.workspaceId }, spend),
    ),

  importDrafts: scopedProcedure("datasets:write")
    .meta(REPEATABLE)
    .input(formOf({ ...ofDataset.shape, file: fileField("a file of drafts", DRAFTS_BYTES) }))
    .mutation(async ({ ctx, input }) =>
      importDrafts(ctx.db, ctx.actor, input.datasetId, await bytesOf(input.file)),
    ),

  cancelDraft: scopedProcedure("datasets:write")
    .meta(REPEATABLE)
    .input(ofDataset)
    .mutation(({ ctx, input }) => cancelDrafting(ctx.db, { ...input, workspaceId: ctx.actor.workspaceId })),

  editDraft: scopedProcedure("datasets:write")
    .input(z.object({ draftId: lookupField, content: contentSchema, digest: lookupField.nullish() }))
    .mutation(({ ctx, input }) => editDraft(ctx.db, ctx.actor.workspaceId, input)),

  discardDrafts: scopedProcedure("datasets:write")
    .meta(REPEATABLE)
    .input(ofDrafts)
    .mutation(({ ctx, input: { datasetId, draftIds } }) =>
      setDraftState(ctx.db, { datasetId, workspaceId: ctx.actor.workspaceId }, draftIds, "discarded"),
    ),

  restoreDrafts: scopedProcedure("datasets:write")
    .meta(REPEATABLE)
    .input(ofDrafts)
    .mutation(({ ctx, input: { datasetId, draftIds } }) =>
      setDraftState(ctx.db, { datasetId, workspaceId: ctx.actor.workspaceId }, draftIds, "waiting"),
    ),
});
