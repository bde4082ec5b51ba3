import { LIMITS } from "@whetstone/core";
import { z } from "zod";

import { measureSchema } from "../compare/measure-schema";
import { countSchema, runNumberSchema } from "../runs/inputs";
import { router, scopedProcedure } from "../trpc";
import { lookupField, nameField, textField } from "../uploads/fields";
import { CHECK_NAMES } from "./checks/checks";
import { addComment, resolveThread } from "./comments";
import { approve, askAgain, refuse, withdraw } from "./decide";
import { getReview } from "./detail";
import { listReviews, listSchema } from "./list";
import { measureReview } from "./measure";
import { putUpVersion } from "./put-up";
import { requestReview } from "./request";
import { moveToLive, tickEdit, touchUp } from "./revise";

const read = scopedProcedure("workspace:read");
const write = scopedProcedure("reviews:write");
const decide = scopedProcedure("reviews:decide");

const NOTE_CHARS = 10_000;

const note = textField("The note", NOTE_CHARS).trim().default("");
const review = z.object({ reviewNumber: countSchema.min(1) });
/** With `revision`, a change is refused when someone else has changed the text meanwhile. */
const seen = review.extend({ revision: countSchema.optional() });
const thread = review.extend({ edit: countSchema.min(1).nullable().default(null) });
const subject = {
  skillVersionId: lookupField.optional(),
  runNumber: runNumberSchema.optional(),
  candidate: countSchema.optional(),
};

export const reviewsRouter = router({
  list: read.input(listSchema).query(({ ctx, input }) => listReviews(ctx.db, ctx.actor, input)),

  get: read.input(review).query(({ ctx, input }) => getReview(ctx.db, ctx.actor, input.reviewNumber)),

  request: write
    .input(z.object({ ...subject, title: nameField.optional(), note }))
    .mutation(({ ctx, input }) => requestReview(ctx.db, ctx.actor, input)),

  comment: write
    .input(
      thread.extend({ text: textField("The comment", NOTE_CHARS).trim().min(1, "Write a comment first.") }),
    )
    .mutation(({ ctx, input }) => addComment(ctx.db, ctx.actor, input)),

  resolve: write
    .input(thread.extend({ resolved: z.boolean() }))
    .mutation(({ ctx, input }) => resolveThread(ctx.db, ctx.actor, input)),

  tick: write
    .input(seen.extend({ edit: countSchema.min(1), ticked: z.boolean() }))
    .mutation(({ ctx, input }) => tickEdit(ctx.db, ctx.actor, input)),

  touchUp: write
    .input(
      seen.extend({
        skill: textField("The skill", LIMITS.skillBytes).optional(),
        guidance: textField("The guidance", LIMITS.skillBytes).optional(),
      }),
    )
    .mutation(({ ctx, input }) => touchUp(ctx.db, ctx.actor, input)),

  replace: write
    .input(seen.extend({ ...subject, note }))
    .mutation(({ ctx, input }) => putUpVersion(ctx.app, ctx.actor, input)),

  moveToLive: write
    .input(seen.extend({ keepText: z.boolean().default(false) }))
    .mutation(({ ctx, input }) => moveToLive(ctx.db, ctx.actor, input)),

  measure: write
    .input(seen.extend(measureSchema.shape))
    .mutation(({ ctx, input }) => measureReview(ctx.app, ctx.actor, input)),

  askAgain: write.input(seen).mutation(({ ctx, input }) => askAgain(ctx.db, ctx.actor, input)),

  withdraw: write.input(seen).mutation(({ ctx, input }) => withdraw(ctx.db, ctx.actor, input)),

  approve: decide
    .input(
      review.extend({ stamp: lookupField, note, acknowledged: z.array(z.enum(CHECK_NAMES)).default([]) }),
    )
    .mutation(({ ctx, input }) => approve(ctx.db, ctx.actor, input)),

  requestChanges: decide
    .input(seen.extend({ note }))
    .mutation(({ ctx, input }) => refuse(ctx.db, ctx.actor, "requestChanges", input)),

  reject: decide
    .input(seen.extend({ note }))
    .mutation(({ ctx, input }) => refuse(ctx.db, ctx.actor, "reject", input)),
});
