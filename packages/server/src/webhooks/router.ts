import { z } from "zod";

import { seenField } from "../requests/newer-save";
import { pageSizeSchema } from "../runs/inputs";
import { router, scopedProcedure } from "../trpc";
import { lookupField, nameField, textField } from "../uploads/fields";
import { EVENT_TYPES } from "./event-types";
import { listDeliveries, listWebhooks } from "./queries";
import {
  createWebhook,
  deleteWebhook,
  rotateSecret,
  sendAgain,
  setEnabled,
  testWebhook,
  updateWebhook,
} from "./service";

const admin = scopedProcedure("webhooks:write");
const byId = z.object({ webhookId: lookupField });
const url = textField("The address", 2000);
const fields = {
  name: nameField.min(1, "Give the webhook a name."),
  events: z
    .array(z.enum(EVENT_TYPES, `There is no such event. Choose from ${EVENT_TYPES.join(", ")}.`))
    .min(1, "Choose at least one event.")
    .overwrite((chosen) => EVENT_TYPES.filter((type) => chosen.includes(type))),
};

export const webhooksRouter = router({
  list: admin.query(({ ctx }) => listWebhooks(ctx.app, ctx.actor)),

  deliveries: admin
    .input(
      z.object({
        webhookId: lookupField.optional(),
        status: z.enum(["waiting", "delivered", "failed", "cancelled"]).optional(),
        cursor: z.int().min(1).optional(),
        limit: pageSizeSchema,
      }),
    )
    .query(({ ctx, input }) => listDeliveries(ctx.app, ctx.actor, input)),

  create: admin
    .input(z.object({ ...fields, url, format: z.enum(["standard", "slack"]) }))
    .mutation(({ ctx, input }) => createWebhook(ctx.app, ctx.actor, input)),

  update: admin
    .input(byId.extend({ ...fields, url: url.optional(), seen: seenField }))
    .mutation(({ ctx, input }) => updateWebhook(ctx.app, ctx.actor, input)),

  setEnabled: admin
    .input(byId.extend({ enabled: z.boolean() }))
    .mutation(({ ctx, input }) => setEnabled(ctx.db, ctx.actor, input.webhookId, input.enabled)),

  rotateSecret: admin
    .input(byId)
    .mutation(({ ctx, input }) => rotateSecret(ctx.app, ctx.actor, input.webhookId)),

  delete: admin.input(byId).mutation(({ ctx, input }) => deleteWebhook(ctx.db, ctx.actor, input.webhookId)),

  test: admin.input(byId).mutation(({ ctx, input }) => testWebhook(ctx.db, ctx.actor, input.webhookId)),

  sendAgain: admin
    .input(z.object({ deliveryId: lookupField }))
    .mutation(({ ctx, input }) => sendAgain(ctx.db, ctx.actor, input.deliveryId)),
});
