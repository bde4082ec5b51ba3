import { expect, it, vi } from "vitest";

import { FairLimiter } from "./limiter";
import { DEFAULT_RETRY, delayMs } from "./retry";
import { compatible } from "./testing/helpers";

const FOREVER = { baseDelayMs: 3_600_000, maxDelayMs: 3_600_000 };

it.each([
  { status: 502, body: "<html>" },
  { fault: "drop" },
  { fault: "cut-off", text: "Hi." },
  { finishReason: "error" },
])("gets the answer after four of %j", async (fault) => {
  const { server, ask } = await compatible(() => (server.requests.length < 5 ? fault : "Hi."));
  expect(await ask()).toMatchObject({ text: "Hi." });
  expect(server.requests).toHaveLength(5);
});

it("times each attempt out", async () => {
  const { ask } = await compatible(() => ({ fault: "hang" }));
  const message = expect.stringContaining("gave no answer within 0.02 s.");
  await expect(ask({ timeoutMs: 20 })).rejects.toMatchObject({ kind: "transient", message });
});

it("names the address that refused the connection", async () => {
  const { server, ask } = await compatible(() => "Hi.");
  await server.close();
  const message = expect.stringContaining(`${server.url} refused the connection`);
  await expect(ask()).rejects.toMatchObject({ kind: "transient", message });
});

it("rejects a reply that is too large", async () => {
  const { server, ask } = await compatible(() => "x".repeat(9 * 1024 * 1024));
  await expect(ask()).rejects.toMatchObject({ kind: "rejected", message: expect.stringContaining("8 MB") });
  expect(server.requests).toHaveLength(1);
});

it("waits as long as the provider asks, in place of its own backoff", async () => {
  const busy = { status: 500, headers: { "retry-after": "0" } };
  const { server, ask } = await compatible(() => (server.requests.length < 3 ? busy : "Hi."), {
    retry: FOREVER,
  });
  expect(await ask()).toMatchObject({ text: "Hi." });
});

it("doubles the wait from half a second, with jitter, up to a minute", () => {
  const failure = { kind: "transient", status: 500 };
  expect([1, 2, 3, 4].map((failures) => delayMs(DEFAULT_RETRY, failures, failure, 0))).toEqual([
    500, 1000, 2000, 4000,
  ]);
  expect(delayMs(DEFAULT_RETRY, 1, failure, 1)).toBe(625);
  expect(delayMs(DEFAULT_RETRY, 1, { ...failure, retryAfterMs: 20_000 }, 0)).toBe(20_000);
  expect(delayMs(DEFAULT_RETRY, 1, { ...failure, retryAfterMs: 86_400_000 }, 1)).toBe(60_000);
});

it.each([{ fault: "hang" }, { status: 500 }])("stops with the signal's reason after %j", async (fault) => {
  const { server, ask } = await compatible(() => fault, { retry: FOREVER });
  const controller = new AbortController();
  const call = ask({}, controller.signal);
  await vi.waitUntil(() => server.requests.length === 1, { timeout: 10_000 });
  controller.abort("cancelled");
  await expect(call).rejects.toBe("cancelled");
  await expect(ask({}, controller.signal)).rejects.toBe("cancelled");
  expect(server.requests).toHaveLength(1);
});

it("keeps no more requests in flight than the limiter allows", async () => {
  const waiting = [];
  const { server, ask } = await compatible(() => new Promise((answer) => waiting.push(answer)), {
    limiter: new FairLimiter(() => 2),
  });
  const calls = [ask(), ask(), ask()];
  const controller = new AbortController();
  const queued = ask({}, controller.signal);
  await vi.waitUntil(() => waiting.length >= 2, { timeout: 10_000 });
  controller.abort("cancelled");
  await expect(queued).rejects.toBe("cancelled");
  expect(server.requests).toHaveLength(2);

  waiting[0]("Hi.");
  await vi.waitUntil(() => waiting.length === 3, { timeout: 10_000 });
  for (const answer of waiting) answer("Hi.");
  await Promise.all(calls);
  expect(server.requests).toHaveLength(3);
});
