import { LIMITS } from "@whetstone/core";
import { z } from "zod";

import { measureSchema } from "../compare/measure-schema";
import { countSchema, runNumberSchema } from "../runs/inputs";
import { runJob } from "../threads/run-job";
import { REPEATABLE, router, scopedProcedure } from "../trpc";
import { lookupField, nameField, textField } from "../uploads/fields";
import { TICK_NAMES } from "./checks/checks";
import { askAgain, withdraw } from "./decide";
import { markResultsRead } from "./late-results";
import { listReviews, listSchema } from "./list";
import { measureEdits, measureReview } from "./measure";
import { putUpVersion } from "./put-up";

const read = scopedProcedure("workspace:read");
const write = scopedProcedure("reviews:write");
const decide = scopedProcedure("reviews:decide");

const NOTE_CHARS = 10_000;
const FILES_AT_ONCE = 100;

const note = textField("The note", NOTE_CHARS).trim().default("");
const review = z.object({ reviewNumber: countSchema.min(1) });
/** With `revision`, a change is refused when someone else has changed the text meanwhile. */
const seen = review.extend({ revision: countSchema.optional() });
const thread = review.extend({
  edit: countSchema.min(1).nullable().default(null),
  print: lookupField.optional(),
  thread: countSchema.min(1).optional(),
});
const path = textField("The path", 1024);
const fileText = textField("The text", LIMITS.skillBytes);
const choice = z.discriminatedUnion("take", [
  z.object({ take: z.enum(["mine", "theirs"]) }),
  z.object({ take: z.literal("text"), text: fileText }),
]);
const subject = {
  skillVersionId: lookupField.optional(),
  runNumber: runNumberSchema.optional(),
  candidate: countSchema.optional(),
};

export const reviewsRouter = router({
  list: read.input(listSchema).query(({ ctx, input }) => listReviews(ctx.db, ctx.actor, input)),

  get: read.input(review).query(({ ctx, input }) => runJob(ctx.app, ctx.actor, "getReview", input)),

  file: read
    .input(seen.extend({ path }))
    .query(({ ctx, input }) => runJob(ctx.app, ctx.actor, "readReviewFile", input)),

  request: write
    .input(z.object({ ...subject, title: nameField.optional(), note }))
    .mutation(({ ctx, input }) => runJob(ctx.app, ctx.actor, "requestReview", input)),

  comment: write
    .input(
      thread.extend({ text: textField("The comment", NOTE_CHARS).trim().min(1, "Write a comment first.") }),
    )
    .mutation(({ ctx, input }) => runJob(ctx.app, ctx.actor, "addComment", input)),

  resolve: write
    .meta(REPEATABLE)
    .input(thread.extend({ resolved: z.boolean() }))
    .mutation(({ ctx, input }) => runJob(ctx.app, ctx.actor, "resolveThread", input)),

  tick: write
    .input(seen.extend({ edit: countSchema.min(1), ticked: z.boolean() }))
    .mutation(({ ctx, input }) => runJob(ctx.app, ctx.actor, "tickEdit", input)),

  touchUp: write
    .input(
      seen.extend({
        skill: textField("The skill", LIMITS.skillBytes).optional(),
        guidance: textField("The guidance", LIMITS.skillBytes).optional(),
        files: z
          .array(z.object({ path, text: fileText, from: fileText.optional() }))
          .max(FILES_AT_ONCE)
          .optional(),
      }),
    )
    .mutation(({ ctx, input }) => runJob(ctx.app, ctx.actor, "touchUp", input)),

  replace: write
    .input(seen.extend({ ...subject, note }))
    .mutation(({ ctx, input }) => putUpVersion(ctx.app, ctx.actor, input)),

  moveToLive: write
    .input(seen.extend({ keepText: z.boolean().default(false) }))
    .mutation(({ ctx, input }) => runJob(ctx.app, ctx.actor, "moveToLive", input)),

  settle: write
    .input(seen.extend({ clash: lookupField.optional(), choice }))
    .mutation(({ ctx, input }) => runJob(ctx.app, ctx.actor, "settleClash", input)),

  measure: write
    .input(seen.extend(measureSchema.shape))
    .mutation(({ ctx, input }) => measureReview(ctx.app, ctx.actor, input)),

  measureEdits: write
    .input(seen.extend(measureSchema.shape))
    .mutation(({ ctx, input }) => measureEdits(ctx.app, ctx.actor, input)),

  askAgain: write.input(seen).mutation(({ ctx, input }) => askAgain(ctx.db, ctx.actor, input)),

  withdraw: write.input(seen).mutation(({ ctx, input }) => withdraw(ctx.db, ctx.actor, input)),

  markRead: read
    .input(review)
    .mutation(({ ctx, input }) => markResultsRead(ctx.db, ctx.actor, input.reviewNumber)),

  approve: decide
    .input(review.extend({ stamp: lookupField, note, acknowledged: z.array(z.enum(TICK_NAMES)).default([]) }))
    .mutation(({ ctx, input }) => runJob(ctx.app, ctx.actor, "approveReview", input)),

  requestChanges: decide
    .input(seen.extend({ note }))
    .mutation(({ ctx, input }) =>
      runJob(ctx.app, ctx.actor, "refuseReview", { ...input, kind: "requestChanges" }),
    ),

  reject: decide
    .input(seen.extend({ note }))
    .mutation(({ ctx, input }) => runJob(ctx.app, ctx.actor, "refuseReview", { ...input, kind: "reject" })),
});
