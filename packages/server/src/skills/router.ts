import { LIMITS } from "@whetstone/core";
import { readText } from "@whetstone/formats";
import { z } from "zod";

import { router, scopedProcedure } from "../trpc";
import { bytesOf, fileField, formOf, lookupField, nameField, namePage, textField } from "../uploads/fields";
import { previewDraft, readSkillFile } from "./draft";
import { noteField, pushFields, skillFileField } from "./fields";
import { fileChanges } from "./file-changes";
import { pushSkill } from "./push";
import { getSkill, getVersionContent, listSkills } from "./queries";
import { createSkill, saveDraftAsVersion } from "./service";

const draft = { file: skillFileField.optional(), text: textField("The skill", LIMITS.skillBytes).optional() };
const extras = {
  guidance: textField("The guidance", LIMITS.skillBytes).optional(),
  note: noteField,
};

export const skillsRouter = router({
  list: scopedProcedure("workspace:read")
    .input(namePage)
    .query(({ ctx, input }) => listSkills(ctx.db, ctx.actor.workspaceId, input)),

  get: scopedProcedure("workspace:read")
    .input(z.object({ skillId: lookupField }))
    .query(({ ctx, input }) => getSkill(ctx.db, ctx.actor.workspaceId, input.skillId)),

  version: scopedProcedure("workspace:read")
    .input(z.object({ skillVersionId: lookupField }))
    .query(({ ctx, input }) => getVersionContent(ctx.db, ctx.actor.workspaceId, input.skillVersionId)),

  fileChanges: scopedProcedure("workspace:read")
    .input(z.object({ baselineVersionId: lookupField, skillVersionId: lookupField }))
    .query(({ ctx, input }) =>
      fileChanges(ctx.db, ctx.actor.workspaceId, input.baselineVersionId, input.skillVersionId),
    ),

  /** A file's text for the editor, whatever its encoding, and what else its package holds. */
  readSkillFile: scopedProcedure("skills:write")
    .input(formOf({ file: skillFileField }))
    .mutation(({ input }) => readSkillFile(input.file)),

  readGuidanceFile: scopedProcedure("skills:write")
    .input(formOf({ file: fileField("guidance", LIMITS.skillBytes) }))
    .mutation(async ({ input }) => ({ text: readText(await bytesOf(input.file)) })),

  preview: scopedProcedure("skills:write")
    .input(formOf({ ...draft, name: nameField.optional(), skillId: lookupField.optional() }))
    .mutation(({ ctx, input }) => previewDraft(ctx.db, ctx.actor.workspaceId, input)),

  create: scopedProcedure("skills:write")
    .input(formOf({ ...draft, ...extras, name: nameField.optional() }))
    .mutation(({ ctx, input }) => createSkill(ctx.db, ctx.actor, input)),

  addVersion: scopedProcedure("skills:write")
    .input(formOf({ ...draft, ...extras, skillId: lookupField, skillVersionId: lookupField.optional() }))
    .mutation(({ ctx, input }) => saveDraftAsVersion(ctx.db, ctx.actor, input)),

  push: scopedProcedure("skills:write")
    .input(formOf({ ...pushFields, file: skillFileField, note: noteField }))
    .mutation(({ ctx, input }) => ctx.db.$transaction((tx) => pushSkill(tx, ctx.actor, input))),
});
