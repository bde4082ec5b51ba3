import type { Delivery, WebhookFormat } from "@whetstone/db";
import { Webhook as Signer } from "standardwebhooks";

import type { Message } from "./message";
import { slackBody } from "./slack";

/** What a delivery posts. `origin` is the address at which people open the dashboard. */
export function bodyOf(
  format: WebhookFormat,
  delivery: Pick<Delivery, "message" | "createdAt">,
  origin: string,
): object {
  const message = delivery.message as Message;
  const { type, title, lines, note, path, facts, workspace } = message;
  const url = new URL(`/w/${workspace.id}${path}`, origin).href;
  if (format === "slack") return slackBody(message, url);
  const text = lines.filter(Boolean).join("\n");
  return {
    type,
    timestamp: delivery.createdAt.toISOString(),
    data: { title, text, note: note || null, url, workspace, ...facts },
  };
}

/** The headers of Standard Webhooks, with a signature for each secret. The time is that of this attempt. */
export function signedHeaders(id: string, body: string, secrets: string[]): Record<string, string> {
  const now = new Date();
  return {
    "webhook-id": id,
    "webhook-timestamp": String(Math.floor(now.getTime() / 1000)),
    "webhook-signature": secrets.map((secret) => new Signer(secret).sign(id, now, body)).join(" "),
  };
}
