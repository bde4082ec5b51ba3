import { expect, test } from "@playwright/test";
import { HAS_PGBOUNCER } from "@whetstone/db/testing/pgbouncer";
import { routingJob } from "@whetstone/testing";

import { FAULT_KINDS, planFaults } from "./faults/plan";
import { withSite } from "./faults/site";
import { MOST_REPEATED_SHARE, storm } from "./faults/storm";
import { CALLS_AT_ONCE } from "./faults/team";

test("runs on two servers end as undisturbed ones do, and within their spending limits, after a fault of each kind", async () => {
  test.slow();
  // A freeze has to outlast a lease, so it is left to `npm run bench:faults`.
  const kinds = FAULT_KINDS.filter((kind) => kind !== "freeze");
  const faults = planFaults(1, kinds.length, kinds);
  const layout = { scheduler: "stand-in", pgBouncer: HAS_PGBOUNCER } as const;
  const report = await withSite(routingJob({ cases: 60, testSplit: true }), layout, async (site) => ({
    ...(await storm(site, faults)),
    ...site.model.episodes,
  }));

  expect(report.wrong).toEqual([]);
  expect(Object.values(report.made).filter((runs) => runs > 0)).toHaveLength(5);
  expect(report.failedTurns).toBeGreaterThanOrEqual(2);
  // CI has bubblewrap. Elsewhere the sandbox may be the portable one, in which an episode starts no process.
  if (process.env.CI) expect(report.sawProcess).toBe(true);
  expect(report.raises).toBeGreaterThanOrEqual(1);
  expect(report.repeated).toBeGreaterThanOrEqual(0);
  expect(report.repeated / report.answered).toBeLessThanOrEqual(MOST_REPEATED_SHARE);
  expect(report.mostInFlight).toBeLessThanOrEqual(CALLS_AT_ONCE);
});
