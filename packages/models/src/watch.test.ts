import { expect, it, vi } from "vitest";

import { FairLimiter } from "./limiter";
import { claudeCode, compatible, watching } from "./testing/helpers";

const PATIENT = { timeout: 30_000 };
const ONCE = { retry: { attempts: 1, patienceMs: 0 } };

it.each([
  [{ text: "Hi." }, []],
  [{ status: 400 }, ["turned away"]],
  [{ status: 429 }, ["turned away"]],
  [{ status: 500 }, ["turned away"]],
  [{ status: 500, fault: "cut-off" }, ["turned away"]],
  [{ body: { error: { code: 429, message: "Slow down." } } }, ["turned away"]],
  [{ body: { error: { code: 502, message: "The provider broke off." } } }, ["dropped"]],
  [{ fault: "drop" }, ["dropped"]],
  [{ fault: "cut-off", text: "Hi." }, ["dropped"]],
  [{ finishReason: "error" }, ["dropped"]],
  [{ body: "<html>" }, ["dropped"]],
])("after %j, reports the request as %j", async (response, ending) => {
  const { ask } = await compatible(() => response, ONCE);
  const { watch, events } = watching();
  await ask({}, undefined, watch).catch(() => undefined);
  expect(events).toEqual(["sending", ...ending]);
});

it.each([
  [{ text: "Hi." }, []],
  [{ error: { status: 500 } }, ["turned away"]],
  [{ error: { name: "server_error", message: "Connection refused" } }, ["turned away"]],
  [{ error: { name: "server_error", message: "Connection closed mid-response" } }, ["dropped"]],
  [{ raw: { stderr: "Out of memory", exitCode: 134 } }, ["dropped"]],
  [{ text: "Hi.", events: [{ type: "system", subtype: "model_fallback" }] }, ["dropped"]],
])("after Claude Code's %j, reports the request as %j", async (response, ending) => {
  const { ask } = await claudeCode(() => response, ONCE);
  const { watch, events } = watching();
  await ask({}, undefined, watch).catch(() => undefined);
  expect(events).toEqual(["sending", ...ending]);
});

it("loses nothing to a refused connection", async () => {
  const { server, ask } = await compatible(() => "Hi.", ONCE);
  await server.close();
  const { watch, events } = watching();
  await expect(ask({}, undefined, watch)).rejects.toMatchObject({ kind: "transient" });
  expect(events).toEqual(["sending", "turned away"]);
});

it("reports each request that times out, and names the flag to raise", async () => {
  const { ask } = await compatible(() => ({ fault: "hang" }));
  const { watch, events } = watching();
  await expect(ask({ timeoutMs: 500 }, undefined, watch)).rejects.toThrow(/Raise the time-out \(--timeout/);
  expect(events).toEqual(["sending", "timed-out", "sending", "timed-out"]);
});

it("announces the request that goes without a refused hint", async () => {
  const { ask } = await compatible(({ body }) => (body.response_format ? { status: 400 } : "{}"));
  const { watch, events } = watching();
  await ask({ replySchema: { type: "object" } }, undefined, watch);
  expect(events).toEqual(["sending", "turned away", "sending"]);
});

it("sends nothing more once `sending` throws, and rejects with its error", async () => {
  const { server, ask } = await compatible(() => ({ fault: "drop" }));
  const overBudget = new Error("No money is left.");
  const { watch } = watching(() => {
    if (server.requests.length > 0) throw overBudget;
  });
  await expect(ask({}, undefined, watch)).rejects.toBe(overBudget);
  expect(server.requests).toHaveLength(1);
});

it.each([
  ["an API", (options) => compatible(() => ({ fault: "hang" }), options)],
  ["Claude Code", (options) => claudeCode(() => ({ hang: true }), options)],
])("loses an aborted request to %s, but not one that was waiting for its turn", async (_, open) => {
  const { server, claude, ask } = await open({ limiter: new FairLimiter(() => 1) });
  const run = new AbortController();
  const watches = [watching(), watching()];
  const calls = Promise.allSettled(watches.map(({ watch }) => ask({}, run.signal, watch)));
  await vi.waitUntil(() => (server?.requests ?? claude.calls).length === 1, PATIENT);
  run.abort("cancelled");
  expect((await calls).map(({ reason }) => reason)).toEqual(["cancelled", "cancelled"]);
  expect(watches.map(({ events }) => events)).toEqual([["sending", "dropped"], []]);
});

it("on `stop`, lets a request in flight land, and ends the waits for a turn and for a retry", async () => {
  const answers = [];
  const { server, ask } = await compatible(
    () => (server.requests.length === 1 ? { status: 500 } : new Promise((resolve) => answers.push(resolve))),
    { limiter: new FairLimiter(() => 1), retry: { baseDelayMs: 3_600_000, maxDelayMs: 3_600_000 } },
  );
  const { watch, events, stopper } = watching();
  const [retrying, flying, queued] = [1, 2, 3].map(() => ask({}, undefined, watch).catch((error) => error));
  await vi.waitUntil(() => server.requests.length === 2, PATIENT);
  stopper.abort("stopped");
  expect([await retrying, await queued]).toEqual(["stopped", "stopped"]);
  answers[0]("Hi.");
  expect(await flying).toMatchObject({ text: "Hi." });
  expect(events).toEqual(["sending", "turned away", "sending"]);
});
