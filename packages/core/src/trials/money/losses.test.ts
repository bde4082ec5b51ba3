import { setImmediate } from "node:timers/promises";

import { expect, it } from "vitest";

import { ModelError } from "../../model";
import { withLimits } from "../../run/resume";
import { runToEnd } from "../../run/step";
import { manyCases, teachesOne } from "../../testing/auto-run";
import { asTarget, prepareRun } from "../../testing/scripted-run";
import { describeLosses } from "./losses";

/** Every request reserves $0.10, and an answer costs $0.01. */
const priced = { prices: { target: { input: 0, output: 1000 } }, maxOutputTokens: 100 };
const measuring = { ...priced, method: null, cases: manyCases(40) };

/** Gives the run's target a provider that tries each call three times, and bills a time-out in full. */
function withProvider(options, faultOf) {
  const run = prepareRun(options);
  const bill = { requests: 0, usd: 0 };
  const target = {
    async complete(request, signal, watch) {
      for (let tries = 0; tries < 3; tries += 1) {
        await watch.sending();
        const fault = faultOf(bill.requests++);
        await setImmediate();
        if (fault === "429") watch.turnedAway();
        else bill.usd += fault ? 0.1 : 0.01;
        if (!fault)
          return { ...(await run.target.complete(request, signal)), inputTokens: 1, outputTokens: 10 };
        if (fault !== "429") watch.lost(fault);
      }
      throw new ModelError("transient", "It gave no answer.");
    },
  };
  const ports = { ...run.ports, targets: new Map([["target", asTarget(target)]]) };
  return { ...run, ports, bill, end: (state = run.first) => runToEnd(state, ports) };
}

it.each([1, 4, 32])(
  "counts each time-out against the limit, and pauses there (%i workers)",
  async (workers) => {
    const run = withProvider({ ...measuring, workers, maxCostUsd: 0.6, timeoutMs: 1000 }, () => "timed-out");
    const { halt } = await run.end();
    expect(halt).toMatchObject({ kind: "paused", limit: "cost" });
    expect(halt.reason).toContain(
      "6 requests were sent and lost (timed out), and may have cost up to $0.60 more.",
    );
    expect(halt.reason).toContain("Raise the time-out, which is 1 s, and the spending limit");
    expect(run.bill.requests).toBe(6);
    expect(run.journal.spentUsd()).toBe(0);
  },
);

it("loses nothing to a request that the provider turned away", async () => {
  const run = withProvider(
    { ...measuring, workers: 1, maxCostUsd: 0.6 },
    (count) => count % 2 === 0 && "429",
  );
  expect((await run.end()).state.stop).toBe("measured");
  expect(describeLosses(run.journal.usage().lost)).toBe("");
});

it.each([1, 8, 32])(
  "searches as an undisturbed run does, and pauses within the limit (%i workers)",
  async (workers) => {
    const search = {
      ...priced,
      ...{ preset: "auto", cases: manyCases(200), propose: teachesOne, maxEdits: 1, maxCostUsd: 2, workers },
      prices: { ...priced.prices, optimizer: { input: 0, output: 0 } },
    };
    const calm = await withProvider(search, () => null).end();
    expect(calm.state.stop).toBe("cost");

    const run = withProvider(search, (count) => (count === 5 || count === 50) && "dropped");
    const { state, halt } = await run.end();
    expect([halt.kind, halt.limit, state.phase, state.best]).toEqual([
      "paused",
      "cost",
      "verdict",
      calm.state.best,
    ]);
    expect(run.bill.usd).toBeLessThanOrEqual(2);

    const { state: raised } = withLimits({ ...run, config: state.config, state }, { maxCostUsd: 4 });
    expect((await run.end(raised)).state).toMatchObject({ verdict: "improved", paired: { tried: 40 } });
    expect(run.bill.usd).toBeLessThanOrEqual(4);
  },
);

it("lets the requests in flight land after a stop, and sends no more", async () => {
  const stop = new AbortController();
  const run = withProvider({ ...measuring, workers: 4 }, (count) => count === 3 && stop.abort());
  const { halt } = await runToEnd(run.first, { ...run.ports, stop: stop.signal });
  expect(halt).toEqual({ kind: "interrupted" });
  expect([run.bill.requests, run.journal.allTrials().length]).toEqual([4, 4]);
  expect(describeLosses(run.journal.usage().lost)).toBe("");
});

it("says what the run is waiting for until the last call stops waiting", async () => {
  const run = prepareRun({ method: null, cases: manyCases(2) });
  const target = {
    async complete(request, signal, watch) {
      watch.waiting({ model: "id", message: "Waiting for a server." });
      await setImmediate();
      return run.target.complete(request, signal);
    },
  };
  const shown = [];
  const onProgress = ({ done, waiting }) => shown.push([done, waiting?.model]);
  await runToEnd(run.first, { ...run.ports, targets: new Map([["target", asTarget(target)]]), onProgress });
  expect(shown).toEqual([
    [0, undefined],
    [0, "target"],
    [1, "target"],
    [1, undefined],
    [2, undefined],
  ]);
});
