// A server takes a turn at a webhook, makes one attempt, and gives the turn back. Each step is one statement, so no lock
// or connection is held while a receiver answers. The database's clock decides, so servers need not agree.

import type { Db, Delivery, Webhook } from "@whetstone/db";

import { TEST_EVENT } from "./event-types";

/** How long a webhook waits after the server that had its turn has died. An attempt ends well within it. */
const TURN = "30s";
const KEPT_DAYS = 30;
const MOST_ATTEMPTS_KEPT = 30;

/** `status` is null when no answer came. `problem` is null when the receiver took the delivery. */
export type Attempt = { at: string; durationMs: number; status: number | null; problem: string | null };

/** Takes the turn of each webhook, in any workspace, that has a delivery due and no attempt under way. */
export function takeTurns(db: Db): Promise<Webhook[]> {
  return db.$queryRaw<Webhook[]>`
    WITH free AS (
      SELECT id FROM "Webhook"
      WHERE id IN (SELECT "webhookId" FROM "Delivery" WHERE "dueAt" <= now())
        AND ("busyUntil" IS NULL OR "busyUntil" <= now())
      FOR NO KEY UPDATE SKIP LOCKED
    )
    UPDATE "Webhook" w SET fence = fence + 1, "busyUntil" = clock_timestamp() + ${TURN}::interval
    FROM free WHERE w.id = free.id RETURNING w.*`;
}

/** The oldest delivery that is due. A test goes first, since someone is waiting for it. */
export async function nextDelivery(db: Db, { id, workspaceId }: Webhook): Promise<Delivery | undefined> {
  const [delivery] = await db.$queryRaw<Delivery[]>`
    SELECT * FROM "Delivery" WHERE "workspaceId" = ${workspaceId} AND "webhookId" = ${id} AND "dueAt" <= now()
    ORDER BY message->>'type' <> ${TEST_EVENT}, serial LIMIT 1`;
  return delivery;
}

export async function giveBack(db: Db, { id, fence }: Webhook): Promise<void> {
  await db.$executeRaw`UPDATE "Webhook" SET "busyUntil" = NULL WHERE id = ${id} AND fence = ${fence}`;
}

/** `retrySeconds` is null when no further attempt is to be made. `restSeconds` holds up the webhook's other deliveries. */
export type Ending = { attempt: Attempt; retrySeconds: number | null; restSeconds: number };

/** Records an attempt and gives the turn back, unless another server has taken it over. */
export async function recordAttempt(
  db: Db,
  webhook: Webhook,
  delivery: Delivery,
  ending: Ending,
): Promise<void> {
  const { attempt, retrySeconds, restSeconds } = ending;
  const attempts = [...(delivery.attempts as Attempt[]), attempt].slice(-MOST_ATTEMPTS_KEPT);
  const failed = attempt.problem !== null;
  // A webhook that has been turned off gets no retries.
  await db.$executeRaw`
    WITH turn AS (
      UPDATE "Webhook" SET "busyUntil" = now() + make_interval(secs => nullif(${restSeconds}::float8, 0))
      WHERE id = ${webhook.id} AND fence = ${webhook.fence}
      RETURNING CASE WHEN enabled THEN now() + make_interval(secs => ${retrySeconds}::float8) END AS retry
    )
    UPDATE "Delivery" SET attempts = ${JSON.stringify(attempts)}::jsonb, failures = failures + ${Number(failed)},
      "dueAt" = retry,
      status = CASE WHEN retry IS NULL THEN ${failed ? "failed" : "delivered"}::"DeliveryStatus" ELSE 'waiting' END
    FROM turn WHERE id = ${delivery.id}`;
}

export async function forgetOldDeliveries(db: Db): Promise<void> {
  await db.$executeRaw`
    DELETE FROM "Delivery" WHERE id IN (
      SELECT id FROM "Delivery" WHERE "createdAt" < now() - make_interval(days => ${KEPT_DAYS}) AND "dueAt" IS NULL
      FOR UPDATE SKIP LOCKED)`;
}
