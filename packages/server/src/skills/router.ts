import { LIMITS } from "@whetstone/core";
import { readText } from "@whetstone/formats";
import { GUIDANCE_FILE } from "@whetstone/formats/package";
import { refuseSecrets } from "@whetstone/formats/secrets";
import { z } from "zod";
import { runJob } from "../threads/run-job";
import { REPEATABLE, router, scopedProcedure } from "../trpc";
import { commitFields } from "../uploads/commit";
import { bytesOf, fileField, formOf, lookupField, nameField, namePage, textField } from "../uploads/fields";
import { previewDraft } from "./draft";
import { examineStored } from "./examine";
import { noteField, pushFields, skillFileField } from "./fields";
import { fileChanges } from "./file-changes";
import { listFindings } from "./findings";
import { keepFiles } from "./keep";
import { purgeFiles } from "./purge";
import { getSkill, getVersionContent, listSkills } from "./queries";

const draft = { file: skillFileField.optional(), text: textField("The skill", LIMITS.skillBytes).optional() };
const guidanceFile = fileField("guidance", LIMITS.skillBytes);
const extras = {
  guidanceFile: guidanceFile.optional(),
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
    .query(async ({ ctx, input }) => {
      await examineStored(ctx.app, ctx.actor, { id: input.skillVersionId });
      return getVersionContent(ctx.db, ctx.actor.workspaceId, input.skillVersionId);
    }),

  /** Only for admins, since it says where the secrets are. */
  findings: scopedProcedure("workspace:delete")
    .input(z.object({ skillId: lookupField.optional() }))
    .query(async ({ ctx, input }) => {
      await examineStored(ctx.app, ctx.actor, input);
      return listFindings(ctx.db, ctx.actor.workspaceId, input.skillId);
    }),

  keep: scopedProcedure("workspace:delete")
    .input(z.object({ skillId: lookupField, path: lookupField }))
    .mutation(({ ctx, input }) => keepFiles(ctx.db, ctx.actor, input)),

  purge: scopedProcedure("workspace:delete")
    .input(
      z.object({ skillId: lookupField, paths: z.array(lookupField).min(1, "Choose the files to purge.") }),
    )
    .mutation(({ ctx, input }) => purgeFiles(ctx.db, ctx.actor, input)),

  fileChanges: scopedProcedure("workspace:read")
    .input(z.object({ baselineVersionId: lookupField, skillVersionId: lookupField }))
    .query(({ ctx, input }) =>
      fileChanges(ctx.db, ctx.actor.workspaceId, input.baselineVersionId, input.skillVersionId),
    ),

  /** A file's text for the editor, whatever its encoding, and what else its package holds. */
  readSkillFile: scopedProcedure("skills:write")
    .meta(REPEATABLE)
    .input(formOf({ file: skillFileField }))
    .mutation(({ ctx, input }) => runJob(ctx.app, ctx.actor, "readSkillFile", input)),

  readGuidanceFile: scopedProcedure("skills:write")
    .meta(REPEATABLE)
    .input(formOf({ file: guidanceFile }))
    .mutation(async ({ input }) => {
      const bytes = await bytesOf(input.file);
      const text = readText(bytes);
      refuseSecrets([{ path: GUIDANCE_FILE, bytes }]);
      return { text, base64: Buffer.from(bytes).toString("base64") };
    }),

  preview: scopedProcedure("skills:write")
    .meta(REPEATABLE)
    .input(formOf({ ...draft, name: nameField.optional(), skillId: lookupField.optional() }))
    .mutation(({ ctx, input }) => previewDraft(ctx.db, ctx.actor.workspaceId, input)),

  create: scopedProcedure("skills:write")
    .input(formOf({ ...draft, ...extras, name: nameField.optional() }))
    .mutation(({ ctx, input }) => runJob(ctx.app, ctx.actor, "createSkill", input)),

  addVersion: scopedProcedure("skills:write")
    .input(
      formOf({
        ...draft,
        ...extras,
        skillId: lookupField,
        skillVersionId: lookupField.optional(),
        latestSeen: z.coerce.number().pipe(z.int32()).optional(),
      }),
    )
    .mutation(({ ctx, input }) => runJob(ctx.app, ctx.actor, "saveDraftAsVersion", input)),

  push: scopedProcedure("skills:write")
    .input(formOf({ ...pushFields, ...commitFields, file: skillFileField, note: noteField }))
    .mutation(({ ctx, input }) => runJob(ctx.app, ctx.actor, "pushSkill", input)),
});
