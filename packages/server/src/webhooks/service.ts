import { randomUUID } from "node:crypto";

import { InputError } from "@whetstone/core";
import type { Db, Tx, Webhook, WebhookFormat } from "@whetstone/db";

import type { Actor } from "../access/roles";
import type { App } from "../app";
import type { AuditAction } from "../audit/actions";
import { recordAudit } from "../audit/record";
import { ConflictError, NotFoundError } from "../errors";
import { refuseOverNewerSave, type Seen } from "../requests/newer-save";
import { lockWorkspace } from "../workspace/lock";
import { checkWebhookUrl } from "./address";
import { queueDeliveries } from "./announce";
import { type EventType, TEST_EVENT } from "./event-types";
import { newSigningSecret, seal } from "./secrets";

const MOST_WEBHOOKS = 20;
/** How long the old secret goes on signing after a rotation. */
const OVERLAP_MS = 24 * 60 * 60_000;

type Fields = { name: string; events: EventType[] };

/** The audit log is open to every member, so it gets no part of the address. */
function audit(tx: Tx, actor: Actor, action: AuditAction, webhook: Webhook, more = {}): Promise<void> {
  const { id: targetId, name, format, events } = webhook;
  return recordAudit(tx, actor, { action, targetId, details: { name, format, events, ...more } });
}

/** Changes a webhook under the workspace's lock, which every change to a webhook takes. */
function withWebhook<Result>(
  db: Db,
  { workspaceId }: Actor,
  id: string,
  change: (tx: Tx, webhook: Webhook) => Promise<Result>,
): Promise<Result> {
  return db.$transaction(async (tx) => {
    await lockWorkspace(tx, workspaceId);
    const webhook = await tx.webhook.findFirst({ where: { id, workspaceId } });
    if (!webhook) throw new NotFoundError("webhook");
    return change(tx, webhook);
  });
}

async function refuseTakenName(
  tx: Tx,
  { id, workspaceId, name }: Pick<Webhook, "id" | "workspaceId" | "name">,
) {
  if ((await tx.webhook.count({ where: { workspaceId, name, id: { not: id } } })) > 0)
    throw new ConflictError(`There is already a webhook named "${name}". Choose another name.`);
}

/** `secret` is null for Slack. It is never given out again. */
export function createWebhook(
  { db, settings }: App,
  actor: Actor,
  { url, ...fields }: Fields & { format: WebhookFormat; url: string },
): Promise<{ webhookId: string; secret: string | null }> {
  const { workspaceId } = actor;
  const owner = { id: randomUUID(), workspaceId };
  const encryptedUrl = seal(settings.secret, owner, "url", checkWebhookUrl(url, settings.webhooks.hosts));
  const secret = fields.format === "standard" ? newSigningSecret() : null;
  const encryptedSecret = secret && seal(settings.secret, owner, "secret", secret);
  return db.$transaction(async (tx) => {
    await lockWorkspace(tx, workspaceId);
    if ((await tx.webhook.count({ where: { workspaceId } })) >= MOST_WEBHOOKS)
      throw new ConflictError(`A workspace can have ${MOST_WEBHOOKS} webhooks. Delete one first.`);
    await refuseTakenName(tx, { ...owner, name: fields.name });
    const webhook = await tx.webhook.create({ data: { ...owner, ...fields, encryptedUrl, encryptedSecret } });
    await audit(tx, actor, "webhook.create", webhook);
    return { webhookId: webhook.id, secret };
  });
}

/** Without `url`, the saved address stays. Deliveries that are waiting go to the new one. */
export function updateWebhook(
  { db, settings }: App,
  actor: Actor,
  { webhookId, name, events, url, seen }: Fields & Seen & { webhookId: string; url?: string | undefined },
): Promise<void> {
  return withWebhook(db, actor, webhookId, async (tx, stored) => {
    const news = "Someone else has saved this webhook since you began to edit it.";
    refuseOverNewerSave({ seen }, stored.updatedAt.toISOString(), news);
    await refuseTakenName(tx, { ...stored, name });
    const address = url && checkWebhookUrl(url, settings.webhooks.hosts);
    const webhook = await tx.webhook.update({
      where: { id: stored.id },
      data: { name, events, ...(address && { encryptedUrl: seal(settings.secret, stored, "url", address) }) },
    });
    await audit(tx, actor, "webhook.update", webhook, { addressTyped: Boolean(address) });
  });
}

/** Turning it off cancels its waiting deliveries, so that turning it on again sends no old news. */
export function setEnabled(db: Db, actor: Actor, webhookId: string, enabled: boolean): Promise<void> {
  return withWebhook(db, actor, webhookId, async (tx, webhook) => {
    if (webhook.enabled === enabled) return;
    await tx.webhook.update({ where: { id: webhookId }, data: { enabled } });
    if (!enabled) {
      const where = { workspaceId: actor.workspaceId, webhookId, status: "waiting" } as const;
      await tx.delivery.updateMany({ where, data: { status: "cancelled", dueAt: null } });
    }
    await audit(tx, actor, enabled ? "webhook.turn-on" : "webhook.turn-off", webhook);
  });
}

export function rotateSecret(
  { db, settings }: App,
  actor: Actor,
  webhookId: string,
): Promise<{ secret: string }> {
  return withWebhook(db, actor, webhookId, async (tx, webhook) => {
    if (webhook.format === "slack") {
      throw new InputError(
        "A Slack webhook has no signing secret. Make a new address in Slack, and edit the webhook to use it.",
      );
    }
    const secret = newSigningSecret();
    await tx.webhook.update({
      where: { id: webhookId },
      data: {
        encryptedSecret: seal(settings.secret, webhook, "secret", secret),
        encryptedOldSecret: webhook.encryptedSecret,
        oldSecretUntil: new Date(Date.now() + OVERLAP_MS),
      },
    });
    await audit(tx, actor, "webhook.rotate", webhook);
    return { secret };
  });
}

export function deleteWebhook(db: Db, actor: Actor, webhookId: string): Promise<void> {
  return withWebhook(db, actor, webhookId, async (tx, webhook) => {
    await tx.webhook.delete({ where: { id: webhookId } });
    await audit(tx, actor, "webhook.delete", webhook);
  });
}

/** A test is a delivery like any other, except that it is tried only once. */
export function testWebhook(db: Db, actor: Actor, webhookId: string): Promise<void> {
  return withWebhook(db, actor, webhookId, async (tx, webhook) => {
    await queueDeliveries(tx, actor.workspaceId, [webhookId], {
      type: TEST_EVENT,
      title: "A test from Whetstone",
      lines: [`${actor.name} tested the webhook ${webhook.name}.`],
      path: "/settings/webhooks",
      facts: { actor: actor.name },
    });
    await audit(tx, actor, "webhook.test", webhook);
  });
}

/** Sends a delivery now, under the id that it had. If that fails, its retries start over. */
export async function sendAgain(db: Db, actor: Actor, deliveryId: string): Promise<void> {
  const where = { id: deliveryId, workspaceId: actor.workspaceId };
  const delivery = await db.delivery.findFirst({ where, select: { webhookId: true } });
  if (!delivery) throw new NotFoundError("delivery");
  await withWebhook(db, actor, delivery.webhookId, async (tx, webhook) => {
    await tx.$executeRaw`
      UPDATE "Delivery" SET status = 'waiting', "dueAt" = now(), failures = 0 WHERE id = ${deliveryId}`;
    await audit(tx, actor, "webhook.send-again", webhook, { deliveryId });
  });
}
