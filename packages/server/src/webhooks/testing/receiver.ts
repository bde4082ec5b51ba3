import { type JsonResponse, startJsonServer } from "@whetstone/testing";
import { onTestFinished } from "vitest";

import type { TestApp } from "../../testing/harness";
import { EVENT_TYPES } from "../event-types";
import { createSender } from "../sender";

type Caller = ReturnType<TestApp["callerFor"]>;
type Choices = Partial<Parameters<Caller["webhooks"]["create"]>[0]>;

/** The part of the address that must show up nowhere. */
export const SECRET_PATH = "/hooks/T0KEN-IN-THE-PATH";

/** A webhook for every event, and the server on loopback that it leads to. Change `answer.with` to have it fail. */
export async function addReceiver({ app }: TestApp, caller: Caller, choices: Choices = {}) {
  const answer: { with: JsonResponse } = { with: {} };
  const server = await startJsonServer(() => answer.with);
  const { webhookId, secret } = await caller.webhooks.create({
    ...{ name: `Receiver ${crypto.randomUUID()}`, format: "standard", events: EVENT_TYPES },
    ...{ url: server.origin + SECRET_PATH, ...choices },
  });
  onTestFinished(async () => {
    await app.db.webhook.deleteMany({ where: { id: webhookId } });
    await server.close();
  });
  let seen = 0;
  /** Sends what is due, and gives the payloads that have arrived since the last call. */
  async function news() {
    await createSender(app).sendDue();
    const bodies = server.requests.slice(seen).map(({ body }) => body);
    seen = server.requests.length;
    return bodies as { type: string; data: Record<string, unknown> }[];
  }
  const deliveries = async () => (await caller.webhooks.deliveries({ webhookId })).items;
  return { webhookId, secret: secret ?? "", answer, requests: server.requests, news, deliveries };
}
