import { expect, test } from "@playwright/test";

import { COMMAND_RUNS } from "./faults/command-runs";
import { commandStorm, STOP_KINDS } from "./faults/command-storm";

test("eval, each method and preset, and an agent end as undisturbed runs do after kills, signals and torn journals", async () => {
  test.slow();
  // Silence and delays go by the clock, so they are left to `npm run bench:faults`.
  const modelFaults = ["429", "500", "cut-off"] as const;
  const report = await commandStorm({
    seed: 1,
    runs: COMMAND_RUNS,
    rounds: 1,
    stopsPerRun: 2,
    modelFaults,
    mostDelayMs: 0,
    timeoutSeconds: 120,
  });

  expect(report.wrong).toEqual([]);
  expect(new Set(report.stops)).toEqual(new Set(STOP_KINDS));
  expect(new Set(report.modelFaults)).toEqual(new Set(modelFaults));
  expect(report.inEpisodes.stops).not.toEqual([]);
  expect(report.repeated).toBeGreaterThan(0);
});
