import type { Delivery, DeliveryStatus, Webhook } from "@whetstone/db";

import type { Actor } from "../access/roles";
import type { App } from "../app";
import { NotFoundError } from "../errors";
import type { EventType } from "./event-types";
import type { Message } from "./message";
import { bodyOf } from "./request";
import { unseal } from "./secrets";
import type { Attempt } from "./turns";

type ShownWebhook = Pick<Webhook, "id" | "name" | "format" | "enabled"> & {
  events: EventType[];
  /** All that is shown of its address. Null when that cannot be decrypted. */
  host: string | null;
  /** Why its latest attempt failed. Null when that went well, or there has been none. */
  problem: string | null;
  /** It changes with every save. */
  stamp: string;
};

/** `guessedOrigin` is where the links in messages lead while WHETSTONE_URL is not set. */
export async function listWebhooks(
  { db, settings }: App,
  { workspaceId }: Actor,
): Promise<{ items: ShownWebhook[]; guessedOrigin: string | null }> {
  const rows = await db.webhook.findMany({ where: { workspaceId }, orderBy: { name: "asc" } });
  const latest = await db.$queryRaw<{ webhookId: string; problem: string | null }[]>`
    SELECT DISTINCT ON ("webhookId") "webhookId", attempts->-1->>'problem' AS problem FROM "Delivery"
    WHERE "workspaceId" = ${workspaceId} AND attempts <> '[]' ORDER BY "webhookId", attempts->-1->>'at' DESC`;
  const items = rows.map((row): ShownWebhook => {
    const { id, name, format, enabled, events, encryptedUrl, updatedAt } = row;
    const url = unseal(settings.secret, row, "url", encryptedUrl);
    return {
      ...{ id, name, format, enabled, events: events as EventType[], stamp: updatedAt.toISOString() },
      host: url && new URL(url).host,
      problem: latest.find(({ webhookId }) => webhookId === id)?.problem ?? null,
    };
  });
  return { items, guessedOrigin: settings.publicUrl ? null : settings.webhooks.linkOrigin };
}

type ShownDelivery = Pick<Delivery, "id" | "status" | "dueAt" | "createdAt"> &
  Pick<Message, "type" | "title"> & { webhookName: string; attempts: Attempt[]; body: string };

type DeliveryFilter = {
  webhookId?: string | undefined;
  status?: DeliveryStatus | undefined;
  /** The `nextCursor` of the page before. */
  cursor?: number | undefined;
  limit: number;
};

/** The newest first. */
export async function listDeliveries(
  { db, settings }: App,
  { workspaceId }: Actor,
  { webhookId, status, cursor, limit }: DeliveryFilter,
): Promise<{ items: ShownDelivery[]; nextCursor: number | null }> {
  if (webhookId !== undefined && (await db.webhook.count({ where: { workspaceId, id: webhookId } })) === 0)
    throw new NotFoundError("webhook");
  const rows = await db.delivery.findMany({
    where: { workspaceId, webhookId, status, serial: { lt: cursor } },
    include: { webhook: { select: { name: true, format: true } } },
    orderBy: { serial: "desc" },
    take: limit + 1,
  });
  const items = rows.slice(0, limit).map((row): ShownDelivery => {
    const { id, dueAt, createdAt, webhook } = row;
    const { type, title } = row.message as Message;
    return {
      ...{ id, status: row.status, dueAt, createdAt, type, title, webhookName: webhook.name },
      attempts: row.attempts as Attempt[],
      body: JSON.stringify(bodyOf(webhook.format, row, settings.webhooks.linkOrigin), null, 2),
    };
  });
  return { items, nextCursor: rows.length > limit ? Number(rows[limit - 1]?.serial) : null };
}
