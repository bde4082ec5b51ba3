import { createHash } from "node:crypto";

import { RATE_LIMITS } from "@whetstone/testing";
import { expect, it } from "vitest";

import { simulateRun } from "./testing/simulated-run";

/** Numbers from 0 to 1 that are the same in every run. */
function chances(seed) {
  let drawn = 0;
  return () => createHash("md5").update(`${seed} ${drawn++}`).digest().readUInt32BE() / 2 ** 32;
}

function simulate(allows, calls, usualReplyMs) {
  const chance = chances(calls + usualReplyMs);
  const around = (ms) => () => ms * (0.5 + chance());
  return simulateRun({ allows, calls, workers: 32, replyMs: around(usualReplyMs), travelMs: around(2) });
}

it.each(Object.keys(RATE_LIMITS))("reaches 85%% of a limit counted by %s, with under 5%% refused", (kind) => {
  for (const calls of [600, 1050, 2000]) {
    for (const replyMs of [5, 200, 3000]) {
      const { ms, refused } = simulate(RATE_LIMITS[kind](500), calls, replyMs);
      const run = `${calls} calls of ${replyMs} ms`;
      expect((calls * 60_000) / ms, run).toBeGreaterThan(0.85 * 500);
      expect(refused / (calls + refused), run).toBeLessThan(0.05);
    }
  }
});

it.each([20, 5000])("finds a limit of %i a minute too", (perMinute) => {
  const { ms } = simulate(RATE_LIMITS["token bucket, burst of 10"](perMinute), 3 * perMinute, 200);
  expect(ms).toBeLessThan((3 * 60_000) / 0.85);
});

it("is soon back at full speed after a minute of refusals", () => {
  expect(simulate((ms) => ms > 60_000, 2000, 200).ms).toBeLessThan(90_000);
});

it.each([0.02, 0.1, 0.3])("does not crawl when a share of %d is refused at any rate", (share) => {
  const chance = chances(share);
  expect(simulate(() => chance() > share, 2000, 200).ms).toBeLessThan(120_000);
});
