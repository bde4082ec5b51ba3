import type { Delivery, Webhook } from "@whetstone/db";

import type { Settings } from "../settings";
import { TEST_EVENT } from "./event-types";
import type { Message } from "./message";
import { post, type Reply } from "./post";
import { bodyOf, signedHeaders } from "./request";
import { unseal } from "./secrets";
import type { Ending } from "./turns";

const [MINUTE, HOUR] = [60, 3600];
/** The wait after each failure. The last attempt comes about a day after the first. */
const RETRY_SECONDS = [5, MINUTE, 5 * MINUTE, 30 * MINUTE, 2 * HOUR, 6 * HOUR, 16 * HOUR];
/** Slack takes one message a second from each webhook. */
const SLACK_REST_SECONDS = 1;
/** The status with which a receiver says that it has gone for good. */
const GONE = 410;

const undecryptable = (what: string, next: string): Reply => ({
  status: null,
  problem: `The ${what} cannot be decrypted, most likely because the server's secret has changed. ${next}`,
});

async function send(
  settings: Settings,
  webhook: Webhook,
  delivery: Delivery,
  signal: AbortSignal,
): Promise<Reply> {
  const url = unseal(settings.secret, webhook, "url", webhook.encryptedUrl);
  if (url === null) return undecryptable("address", "Edit the webhook, and type its address again.");
  const body = JSON.stringify(bodyOf(webhook.format, delivery, settings.webhooks.linkOrigin));
  const options = { body, signal, hosts: settings.webhooks.hosts };
  if (webhook.format === "slack") return post(new URL(url), { ...options, headers: {} });

  const secret = unseal(settings.secret, webhook, "secret", webhook.encryptedSecret);
  if (secret === null) return undecryptable("signing secret", "Rotate it.");
  const overlaps = webhook.oldSecretUntil !== null && webhook.oldSecretUntil > new Date();
  const old = overlaps && unseal(settings.secret, webhook, "secret", webhook.encryptedOldSecret);
  const headers = signedHeaders(delivery.id, body, old ? [secret, old] : [secret]);
  return post(new URL(url), { ...options, headers });
}

/** Posts a delivery once, and decides what follows. Null when `signal` cut it off. */
export async function attemptDelivery(
  settings: Settings,
  webhook: Webhook,
  delivery: Delivery,
  signal: AbortSignal,
): Promise<Ending | null> {
  const [at, started] = [new Date().toISOString(), performance.now()];
  const { status, problem, retryAfterSeconds = 0 } = await send(settings, webhook, delivery, signal);
  if (signal.aborted && status === null) return null;
  const asked = Math.min(retryAfterSeconds, HOUR);
  const wait = RETRY_SECONDS[delivery.failures];
  const isLast = problem === null || status === GONE || (delivery.message as Message).type === TEST_EVENT;
  return {
    attempt: { at, durationMs: Math.round(performance.now() - started), status, problem },
    retrySeconds: isLast || wait === undefined ? null : Math.max(wait, asked),
    // A receiver that asks for a pause means all its deliveries. The limit keeps Test from seeming to do nothing.
    restSeconds: Math.max(Math.min(asked, MINUTE), webhook.format === "slack" ? SLACK_REST_SECONDS : 0),
  };
}
