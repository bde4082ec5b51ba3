import { pino } from "pino";
import { afterAll, beforeAll, expect, it } from "vitest";

import { createTestApp, type TestApp } from "../testing/harness";
import { routingWorkspace } from "./testing/routing-run";

let test: TestApp;
beforeAll(async () => {
  test = await createTestApp({ log: pino({ level: "silent" }) });
});
afterAll(() => test.close());

it("gives a run a built-in price, which it keeps when an admin types another", async () => {
  const { caller, start, server } = await routingWorkspace(test);
  const modelId = "claude-haiku-4-5";
  const connection = {
    name: "claude",
    provider: "anthropic",
    apiKey: "sk-test",
    baseUrl: server.url,
    models: [modelId],
    concurrency: 4,
  };
  const { id: connectionId } = await caller.connections.create(connection);
  const startOnIt = () =>
    start({ method: null, targets: [{ connectionId, modelId }], tuning: { maxCostUsd: 5 } });
  const priceIn = async (run) => (await run.get()).config.prices[`claude/${modelId}`];

  const first = await startOnIt();
  await caller.connections.update({
    ...connection,
    connectionId,
    prices: { [modelId]: { input: 7, output: 9 } },
  });
  expect(await priceIn(first)).toMatchObject({ input: 1, output: 5, builtIn: { date: expect.any(String) } });
  expect(await priceIn(await startOnIt())).toEqual({ input: 7, output: 9 });
});

it("plans a run's time by the model's earlier calls, and says so", async () => {
  const { start, actor } = await routingWorkspace(test);
  const first = await (await start({ method: null })).finish();
  expect(first.plan.cost.time.basis).toBe("assumed");
  await test.app.db.call.updateMany({
    where: { workspaceId: actor.workspaceId },
    data: { durationMs: 20_000 },
  });

  const timeOf = async (settings) => (await (await start(settings)).get()).plan.cost.time;
  // 40 cases, 8 at a time.
  expect(await timeOf({ method: null })).toEqual({ basis: "measured", typicalMs: 100_000, mostMs: 100_000 });
  expect(await timeOf({ method: "edits" })).toMatchObject({ basis: "partly" });
});

it("sends a run's temperature, and gives no verdict against a run at another", async () => {
  const { start, server, caller } = await routingWorkspace(test);
  await (await start({ method: null, tuning: { temperature: 0.4 } })).finish();
  expect([...new Set(server.requests.map(({ body }) => body.temperature))]).toEqual([0.4]);
  await (await start({ method: null })).finish();
  expect(JSON.stringify(await caller.compare.get({ runNumbers: [1, 2] }))).toContain(
    '"obstacles":["temperature"]',
  );
});
