import { storableJson } from "@whetstone/core";
import type { Tx } from "@whetstone/db";

import type { EventType } from "./event-types";
import type { Message, News } from "./message";

/** Writes a delivery for each of these webhooks. The caller has locked them, so that none is deleted meanwhile. */
export async function queueDeliveries(
  tx: Tx,
  workspaceId: string,
  webhookIds: string[],
  event: Omit<Message, "workspace">,
): Promise<void> {
  const workspace = await tx.workspace.findUniqueOrThrow({
    where: { id: workspaceId },
    select: { id: true, name: true },
  });
  const message = JSON.stringify(storableJson({ ...event, workspace }));
  await tx.$executeRaw`
    INSERT INTO "Delivery" (id, "workspaceId", "webhookId", message, "dueAt", "createdAt")
    SELECT 'msg_' || gen_random_uuid(), ${workspaceId}, webhook, ${message}::json, now(), clock_timestamp()
    FROM unnest(${webhookIds}::text[]) webhook`;
}

/**
 * Tells the webhooks that have chosen this event. It takes the transaction of the change, so that both commit or neither
 * does. `describe` is called only if there is a webhook to tell.
 */
export async function announce(
  tx: Tx,
  workspaceId: string,
  type: EventType,
  describe: () => News | Promise<News>,
): Promise<void> {
  // Without the lock, deleting a webhook at this moment would make the change fail.
  const webhooks = await tx.$queryRaw<{ id: string }[]>`
    SELECT id FROM "Webhook" WHERE "workspaceId" = ${workspaceId} AND enabled AND ${type} = ANY (events)
    FOR KEY SHARE`;
  if (webhooks.length === 0) return;
  const ids = webhooks.map(({ id }) => id);
  await queueDeliveries(tx, workspaceId, ids, { type, ...(await describe()) });
}
