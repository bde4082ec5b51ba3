import { createDb } from "@whetstone/db";
import { HAS_PGBOUNCER, startPgBouncer } from "@whetstone/db/testing/pgbouncer";
import { pino } from "pino";
import { Webhook as Verifier } from "standardwebhooks";
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from "vitest";

import { createTestApp, type TestApp } from "../testing/harness";
import { announceSkillAdded } from "./events/skills";
import { createSender } from "./sender";
import { addReceiver, SECRET_PATH } from "./testing/receiver";
import { forgetOldDeliveries, nextDelivery, recordAttempt, takeTurns } from "./turns";

let test: TestApp;
const logged: string[] = [];
beforeAll(async () => {
  test = await createTestApp({ log: pino({ level: "trace" }, { write: (line) => logged.push(line) }) });
});
afterAll(() => test.close());

async function team(choices?: Parameters<typeof addReceiver>[2]) {
  const { db } = test.app;
  const { actor, caller } = await test.signUp();
  const receiver = await addReceiver(test, caller, choices);
  const { webhookId } = receiver;
  const happen = (name = "router") =>
    db.$transaction((tx) => announceSkillAdded(tx, actor, { id: "1", name }));
  /** As if the wait for each retry, and for a server that has died, were over. */
  async function later() {
    await db.delivery.updateMany({ where: { webhookId, status: "waiting" }, data: { dueAt: new Date(0) } });
    await db.$executeRaw`UPDATE "Webhook" SET "busyUntil" = NULL WHERE id = ${webhookId}`;
  }
  const verify = (secret: string) => {
    const { body, headers } = receiver.requests.at(-1) ?? {};
    return new Verifier(secret).verify(JSON.stringify(body), headers as Record<string, string>);
  };
  return { ...receiver, actor, caller, happen, later, verify };
}

/** Another server. Where PgBouncer is installed, it shares one connection to Postgres among all that it does. */
async function otherServer() {
  const { databaseUrl } = test.app.settings;
  const pooler = HAS_PGBOUNCER ? await startPgBouncer(databaseUrl, { default_pool_size: 1 }) : null;
  const db = createDb(pooler?.url ?? databaseUrl);
  onTestFinished(() => db.$disconnect().finally(pooler?.stop));
  return { ...test.app, db };
}

it("retries for a day under one id, then gives up until someone sends it again", async () => {
  const { caller, answer, happen, news, later, deliveries, requests, secret, verify } = await team();
  answer.with = { status: 503 };
  await happen("équipe ✓");
  const waits: number[] = [];
  for (let attempt = 0; attempt < 8; attempt += 1) {
    expect(await news()).toHaveLength(1);
    const [{ dueAt }] = await deliveries();
    if (dueAt) waits.push(Math.round((dueAt.getTime() - Date.now()) / 60_000));
    await later();
  }
  expect(waits).toEqual([0, 1, 5, 30, 120, 360, 960]);
  expect(await news()).toEqual([]);
  const [{ id, status, body }] = await deliveries();
  expect(status).toBe("failed");
  expect((await caller.webhooks.list()).items[0].problem).toBe("The receiver answered 503.");

  answer.with = {};
  await caller.webhooks.sendAgain({ deliveryId: id });
  await news();
  expect(verify(secret)).toEqual(JSON.parse(body));
  expect(
    new Set(requests.map(({ headers, body }) => headers["webhook-id"] + JSON.stringify(body))).size,
  ).toBe(1);
  expect(requests[0].headers["webhook-id"]).toBe(id);
  expect(await deliveries()).toMatchObject([{ status: "delivered", dueAt: null, attempts: { length: 9 } }]);
  expect((await caller.webhooks.list()).items[0].problem).toBeNull();
});

it("waits as long as a receiver asks, and does not retry a test or a receiver that has gone", async () => {
  const { caller, webhookId, answer, happen, news, later, deliveries } = await team();
  answer.with = { status: 429, headers: { "retry-after": "600" } };
  await happen();
  await happen();
  expect(await news()).toHaveLength(1);
  expect(Number((await deliveries())[1].dueAt) - Date.now()).toBeGreaterThan(500_000);

  answer.with = { status: 410 };
  await later();
  await news();
  answer.with = { status: 500 };
  await caller.webhooks.test({ webhookId });
  await news();
  expect((await deliveries()).map(({ status }) => status)).toEqual(["failed", "failed", "failed"]);
});

it("has one of several servers make each attempt, in the order of the events", async () => {
  const { happen, requests } = await team();
  const names = Array.from({ length: 12 }, (_, at) => `skill-${at}`);
  for (const name of names) await happen(name);
  const other = await otherServer();
  await Promise.all([test.app, other, test.app, other].map((app) => createSender(app).sendDue()));
  expect(requests.map(({ body }) => body)).toMatchObject(
    names.map((name) => ({ data: { skill: { name } } })),
  );
});

it("takes over from a server that has stalled, whose late result then counts for nothing", async () => {
  const { db } = test.app;
  const { happen, news, later, deliveries } = await team();
  await happen();
  const [turn] = await takeTurns(db);
  const delivery = await nextDelivery(db, turn);
  expect(await news()).toEqual([]);
  await later();
  expect(await news()).toHaveLength(1);
  const attempt = { at: "", durationMs: 0, status: null, problem: "Late." };
  if (delivery) await recordAttempt(db, turn, delivery, { attempt, retrySeconds: 5, restSeconds: 0 });
  expect(await deliveries()).toMatchObject([{ status: "delivered", attempts: [{ status: 200 }] }]);
});

it("lets a receiver that hangs hold up no other, no lock, no connection and no shutdown", async () => {
  const hanging = await team();
  const { caller, happen, webhookId, requests } = hanging;
  const sound = await addReceiver(test, caller);
  hanging.answer.with = { fault: "hang" };
  await happen();
  await happen();
  const sender = createSender(await otherServer());
  sender.start();
  await vi.waitFor(() => expect([requests.length, sound.requests.length]).toEqual([1, 2]), 10_000);

  await test.app.db.$executeRaw`
    SELECT FROM "Webhook" w JOIN "Delivery" d ON d."webhookId" = w.id WHERE w.id = ${webhookId} FOR UPDATE NOWAIT`;
  await sender.stop();
  expect(await hanging.deliveries()).toMatchObject([{ attempts: [] }, { attempts: [] }]);

  hanging.answer.with = {};
  await vi.waitFor(async () => {
    await hanging.news();
    expect(await hanging.deliveries()).toMatchObject([{ status: "delivered" }, { status: "delivered" }]);
  }, 10_000);
});

it("sends nothing of a change that is rolled back, of another workspace, or while it is off", async () => {
  const { actor, caller, webhookId, happen, news, deliveries } = await team();
  const undone = test.app.db.$transaction(async (tx) => {
    await announceSkillAdded(tx, actor, { id: "1", name: "undone" });
    throw new Error("Undone.");
  });
  await expect(undone).rejects.toThrow("Undone.");
  await (await team()).happen();
  const choosy = await addReceiver(test, caller, { events: ["run.failed"] });
  await happen();
  await caller.webhooks.setEnabled({ webhookId, enabled: false });
  await happen();
  await caller.webhooks.setEnabled({ webhookId, enabled: true });
  expect([await news(), await choosy.deliveries()]).toEqual([[], []]);
  expect(await deliveries()).toMatchObject([{ status: "cancelled" }]);
});

it("signs with the old secret too for a day after a rotation", async () => {
  const { caller, webhookId, secret: old, happen, news, verify } = await team();
  const { secret } = await caller.webhooks.rotateSecret({ webhookId });
  await happen().then(news);
  expect([verify(old), verify(secret)]).toMatchObject([{ type: "skill.added" }, { type: "skill.added" }]);
  await test.app.db.webhook.update({ where: { id: webhookId }, data: { oldSecretUntil: new Date(0) } });
  await happen().then(news);
  expect(verify(secret)).toMatchObject({ type: "skill.added" });
  expect(() => verify(old)).toThrow("No matching signature");
});

it("keeps the address and the secret out of the database, the pages and the log", async () => {
  const { db, settings } = test.app;
  const { actor, caller, webhookId, secret, answer, happen, news, deliveries, requests } = await team();
  answer.with = { status: 404, body: `Cannot POST ${SECRET_PATH}` };
  await caller.webhooks.update({ webhookId, name: "Renamed", events: ["skill.added"] });
  await happen().then(news);
  expect(requests).toMatchObject([{ path: SECRET_PATH }]);
  const where = { workspaceId: actor.workspaceId };
  const stored = [
    await db.webhook.findMany({ where }),
    await caller.audit.list({}),
    await deliveries(),
    logged,
  ];
  expect(JSON.stringify(stored)).not.toContain("127.0.0.1");
  for (const hidden of [SECRET_PATH, secret.slice(6)])
    expect(JSON.stringify([stored, await caller.webhooks.list()])).not.toContain(hidden);

  await caller.webhooks.test({ webhookId });
  await createSender({ ...test.app, settings: { ...settings, secret: "another".repeat(5) } }).sendDue();
  expect((await deliveries())[0].attempts[0].problem).toContain("type its address again");
});

it("refuses a taken name, no events, and a save over a newer one", async () => {
  const { caller, webhookId } = await team();
  await addReceiver(test, caller, { name: "Taken" });
  const { stamp: seen } = (await caller.webhooks.list()).items[0];
  const save = (more: object) =>
    caller.webhooks.update({ webhookId, name: "A", events: ["run.failed"], ...more });
  await expect(save({ name: "Taken" })).rejects.toThrow("already a webhook named");
  await expect(save({ events: [] })).rejects.toThrow("at least one event");
  await expect(save({ url: "https://localhost/" })).rejects.toThrow("private network");
  await save({ seen });
  await expect(save({ seen })).rejects.toThrow("Someone else has saved");
});

it("forgets deliveries after 30 days unless they wait, and all of them with their workspace", async () => {
  const { db } = test.app;
  const { actor, caller, webhookId, happen, news, deliveries } = await team();
  await happen().then(news);
  await happen();
  await db.delivery.updateMany({ where: { webhookId }, data: { createdAt: new Date(0) } });
  await happen();
  await forgetOldDeliveries(db);
  const [newer, older, ...rest] = await deliveries();
  expect([older.status, rest]).toEqual(["waiting", []]);
  const first = await caller.webhooks.deliveries({ limit: 1 });
  const second = await caller.webhooks.deliveries({ limit: 1, cursor: first.nextCursor ?? undefined });
  expect([first.items, second]).toEqual([[newer], { items: [older], nextCursor: null }]);

  await db.workspace.delete({ where: { id: actor.workspaceId } });
  expect(await db.delivery.count({ where: { webhookId } })).toBe(0);
});
