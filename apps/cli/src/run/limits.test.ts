import { setTimeout as sleep } from "node:timers/promises";

import { expect, it } from "vitest";

import { job, useCommand } from "../testing/command";

const project = useCommand();

/** Each request reserves $0.10. */
const PRICED = ["--price", "compatible/target=0,1000", "--max-output-tokens", "100"];

it("counts time-outs against the spending limit, and names the flags to raise", async () => {
  const { evaluate, server } = await project(() => ({ fault: "hang" }));
  const { code, json, stderr } = await evaluate([...PRICED, "--max-cost", "0.6", "--timeout", "1"]);
  expect([code, server.requests.length]).toEqual([1, 6]);
  expect(json).toMatchObject({ cost_usd: 0, lost_requests: 6, lost_usd: expect.closeTo(0.6) });
  expect(stderr).toContain("raise --timeout and --max-cost");
  expect(stderr).toContain(
    "Cost: $0.00. 6 requests were sent and lost (timed out), and may have cost up to $0.60 more.",
  );
});

it.each([
  [["--max-calls", "5"], "A budget of 5 calls gives no score"],
  [[...PRICED, "--max-cost", "0.1"], "A spending limit of $0.10 gives no score"],
])("refuses to measure with %j, before any call", async (flags, message) => {
  const { evaluate, server } = await project();
  const { code, stderr } = await evaluate(flags);
  expect([code, server.requests.length]).toEqual([2, 0]);
  expect(stderr).toContain(message);
});

it("lets a call in flight land after Ctrl-C, and reports the one that does not", async () => {
  const { evaluate, server } = await project(async (request) => {
    if (server.requests.length === 1) return { fault: "hang" };
    run.child.kill("SIGINT");
    await sleep(500);
    return job.handler(request);
  });
  const run = evaluate(["--workers", "2"]);
  const { code, json } = await run;
  expect([code, server.requests.length]).toEqual([1, 2]);
  expect(json).toMatchObject({ judged: 1, lost_requests: 1, lost_usd: null });
});
