import { RATE_LIMITS } from "@whetstone/testing";
import { afterEach, beforeEach, expect, it, vi } from "vitest";

import { AttemptFailure } from "./failure";
import { httpFailure } from "./http-failure";
import { inTurn } from "./in-turn";
import { FairLimiter } from "./limiter";
import { Paces } from "./paces";
import { DEFAULT_RETRY as policy, withRetries } from "./retry";
import { asCall } from "./send";
import { watching } from "./testing/helpers";

const MINUTE = 60_000;

// Fake timers do not reach this module.
vi.mock("node:timers/promises", () => ({
  setTimeout: (ms: number) => new Promise((resolve) => setTimeout(resolve, ms)),
}));

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A server that gives `statusOf(ms since the start, the call's number, the model)`, on the fake clock. */
function setUp(statusOf, headers = {}) {
  const began = performance.now();
  const paces = new Paces();
  const statuses = [];
  async function post({ call, modelId }) {
    const status = statusOf(performance.now() - began, call, modelId);
    statuses.push(status);
    await new Promise((resolve) => setTimeout(resolve, status === 200 ? 200 : 2));
    if (status !== 200) throw new AttemptFailure(httpFailure(status, headers, ""));
    return { text: "Hi." };
  }
  const limiter = new FairLimiter(() => 64);

  async function start(calls, { workers = 32, watched = watching(), modelId = "m" } = {}) {
    const { pace, patience } = paces.of("compatible", modelId);
    const send = inTurn(post, { modelId, limiter, pace, patience, policy });
    const caller = {
      signal: new AbortController().signal,
      watch: watched?.watch,
      model: "m",
      host: "example.com",
    };
    const outcome = { failures: [], ms: 0 };
    const startedAt = performance.now();
    let next = 0;
    async function work() {
      while (next < calls) {
        const request = { call: next++, modelId };
        await asCall(caller, (call) => withRetries(() => send(request, call), call, policy, patience)).catch(
          (error) => outcome.failures.push(error.failure?.next ?? error),
        );
      }
      outcome.ms = performance.now() - startedAt;
    }
    await Promise.all(Array.from({ length: workers }, work));
    return outcome;
  }
  const finish = async (work) => (await Promise.all([work, vi.runAllTimersAsync()]))[0];
  return { start, finish, run: (...how) => finish(start(...how)), statuses };
}

it("finishes near a limit of 500 a minute with few refusals, and says what it waits for", async () => {
  const allows = RATE_LIMITS["token bucket, burst of 10"](500);
  const { run, statuses } = setUp((ms) => (allows(ms) ? 200 : 429));
  const watched = watching();
  const { failures, ms } = await run(600, { watched });
  expect(failures).toEqual([]);
  expect((600 * MINUTE) / ms).toBeGreaterThan(0.85 * 500);
  expect(1 - 600 / statuses.length).toBeLessThan(0.05);
  expect(new Set(watched.waits)).toEqual(
    new Set(["Waiting for example.com, which is limiting the rate of requests.", null]),
  );
  expect(watched.waits.filter(Boolean)).toHaveLength(watched.waits.length / 2);
});

it("holds two models of one server to its one limit", async () => {
  const allows = RATE_LIMITS["token bucket, burst of 10"](500);
  const { start, finish, statuses } = setUp((ms) => (allows(ms) ? 200 : 429));
  await finish(Promise.all(["target", "judge"].map((modelId) => start(300, { workers: 16, modelId }))));
  expect(statuses.length).toBeLessThan(600 / 0.95);
});

it("lets one model work while another of its server is refused everything", async () => {
  const { start, finish } = setUp((_ms, _call, modelId) => (modelId === "busy" ? 429 : 200));
  const [busy, free] = await finish(Promise.all(["busy", "free"].map((modelId) => start(200, { modelId }))));
  expect(busy.ms).toBeGreaterThan(5 * MINUTE);
  expect(free.failures).toEqual([]);
  expect(free.ms).toBeLessThan(1.5 * MINUTE);
});

it("holds nothing back for a server with no limit", async () => {
  const watched = watching();
  const { ms } = await setUp(() => 200).run(640, { watched });
  expect(ms).toBeLessThan(20 * 200 + 200);
  expect(watched.waits).toEqual([]);
});

it.each([
  [429, {}, 32],
  [429, { "retry-after": "1" }, 32],
  [429, {}, 1],
  [503, { "retry-after": "0" }, 32],
  [529, {}, 1],
])("waits out four minutes of %i with %j, and %i workers", async (status, headers, workers) => {
  const { run, statuses } = setUp((ms) => (ms > 500 && ms < 4 * MINUTE ? status : 200), headers);
  const { failures, ms } = await run(200, { workers });
  expect(failures).toEqual([]);
  expect(ms).toBeLessThan(5.2 * MINUTE);
  expect(statuses.length - 200).toBeLessThan(status === 429 ? 70 : 30 * workers);
});

it("sends nothing before the time that the server asked for", async () => {
  const { run, statuses } = setUp((ms) => (ms < 30_000 ? 429 : 200), { "retry-after": "30" });
  await run(40);
  expect(statuses.filter((status) => status === 429)).toHaveLength(1);
});

it.each([429, 503])(
  "fails every call together after five minutes of %i, and waits afresh on resume",
  async (status) => {
    const { run } = setUp((ms) => (ms < 8 * MINUTE ? status : 200));
    const { failures, ms } = await run(500);
    expect(failures).toEqual(Array(500).fill(expect.stringContaining("It answered nothing for 300 s.")));
    expect(ms).toBeGreaterThan(5 * MINUTE);
    expect(ms).toBeLessThan(5.3 * MINUTE);
    expect((await run(50)).failures).toEqual([]);
  },
);

it.each([429, 500, 503])("soon gives up on the one request that always gets %i", async (status) => {
  const { failures, ms } = await setUp((_, call) => (call === 3 ? status : 200)).run(100, { workers: 4 });
  expect(failures).toEqual([expect.stringMatching(/^Tried [5-9] times/)]);
  expect(ms).toBeLessThan(MINUTE);
});

it.each([
  ["a server that fails with 500", 500, watching()],
  ["a call that nobody watches", 429, null],
])("has no patience for %s", async (_, status, watched) => {
  const { failures, ms } = await setUp(() => status).run(1, { watched });
  expect(failures).toEqual([expect.stringContaining("Tried 5 times.")]);
  expect(ms).toBeLessThan(10_000);
});

it("ends a wait for the pace when the run stops", async () => {
  const watched = watching();
  setTimeout(() => watched.stopper.abort("stopped"), 20_000);
  const { failures, ms } = await setUp(() => 429).run(32, { watched });
  expect([failures, ms]).toEqual([Array(32).fill("stopped"), 20_000]);
});
