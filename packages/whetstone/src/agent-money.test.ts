import { scriptedAgent } from "@whetstone/testing";
import { describe, expect, it } from "vitest";

import { evaluate, resume } from ".";
import { decided } from "./testing/garden";
import { ADDS_UP, bash, orderCases, ordersRun } from "./testing/orders";

const scoresOf = ({ per_case }) => per_case.map(({ score }) => score);

describe("an agent's calls", () => {
  it("have a typical and a greatest cost in the plan", async () => {
    const { options } = await ordersRun(orderCases(5));
    const priced = { ...options, price: "3,15" };
    const plan = await evaluate({ ...priced, dryRun: true });
    expect(plan).toMatchObject({ max_calls: 150, estimated_eval_calls: 150 });
    expect(plan.typical_cost_usd).toBeGreaterThan((await evaluate(priced)).cost_usd);
    expect(plan.typical_cost_usd).toBeLessThan(plan.most_cost_usd);
  });

  it.each([1, 8])(
    "stop at the budget inside an episode, which is not scored, with %i workers",
    async (workers) => {
      const { options, server, path } = await ordersRun(orderCases(5));
      const cut = await evaluate({ ...options, workers, maxCalls: 14, out: path("out") });
      expect(cut).toMatchObject({
        exit_reason: "budget_reached (14 calls)",
        calls: { target: 14 },
        score: 1,
        judged: 4,
        unjudged: 1,
      });
      expect(server.requests).toHaveLength(14);

      // The two turns that were paid for are replayed.
      const whole = await resume(path("out"), { maxCalls: 15 });
      expect(scoresOf(whole)).toEqual([1, 1, 1, 1, 1]);
      expect([whole.calls.target, server.requests.length]).toEqual([15, 15]);
    },
  );

  it("stay under a spending limit when an episode never ends", async () => {
    const { options, server } = await ordersRun(orderCases(1), [bash("seq 3000")]);
    const result = await evaluate({ ...options, price: "10,10", maxCost: 1 });
    expect(result).toMatchObject({ score: null, judged: 0 });
    expect(server.requests.length).toBeGreaterThan(2);
    expect(result.calls.target).toBe(server.requests.length);
    expect(result.cost_usd).toBeLessThanOrEqual(1);
  });

  it("are not replayed once the tools give other results", async () => {
    const stop = new AbortController();
    const agent = scriptedAgent([bash("echo $RANDOM$RANDOM$RANDOM"), ...ADDS_UP]);
    const { options, server, path } = await ordersRun(orderCases(1), (request) => {
      if (request.turn === 1) stop.abort();
      return agent(request);
    });
    await evaluate({ ...options, out: path("out"), signal: stop.signal });
    expect(await resume(path("out"))).toMatchObject({ score: 1, calls: { target: 5 } });
    expect(server.requests.map(({ turn }) => turn)).toEqual([0, 1, 1, 2, 3]);
  });

  it("give the undisturbed result after a stop and a provider's errors, whose wait is not the episode's time", async () => {
    const calm = await ordersRun(orderCases(4));
    const expected = await evaluate(calm.options);
    const stop = new AbortController();
    const agent = scriptedAgent(ADDS_UP);
    let seen = 0;
    const { options, path } = await ordersRun(orderCases(4), (request) => {
      seen += 1;
      if (seen === 3) stop.abort();
      return seen === 8 ? { status: 429, headers: { "retry-after": "4" } } : agent(request);
    });
    await evaluate({ ...options, workers: 2, timeLimit: 3.5, out: path("out"), signal: stop.signal });
    const paths = { skill_path: "", dataset_path: "" };
    expect({ ...decided(await resume(path("out"))), ...paths }).toEqual({ ...decided(expected), ...paths });
  });
});
