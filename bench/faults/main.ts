// Runs two built servers under faults, or times how they stop and share. docs/guides/develop.md has the method.

import { parseArgs } from "node:util";

import { routingJob } from "@whetstone/testing";

import { type Scheduler, withSite } from "../../e2e/faults/site";
import { longStorm } from "./long-storm";
import { timings } from "./timings";

const { values: flags } = parseArgs({
  options: {
    seed: { type: "string", default: "1" },
    faults: { type: "string", default: "110" },
    inngest: { type: "string" },
    timings: { type: "boolean", default: false },
  },
});

const [seed, count] = [Number(flags.seed), Number(flags.faults)];
if (!Number.isInteger(seed) || !Number.isInteger(count) || count < 1) {
  console.error("--seed and --faults take whole numbers, such as --seed 2 --faults 200.");
  process.exit(2);
}

const { inngest = "in-process" } = flags;
const scheduler: Scheduler =
  inngest === "in-process" || inngest === "stand-in" ? inngest : { inngestProgram: inngest };

// Exiting, unlike a signal, ends the servers and their Postgres.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

const held = await withSite(routingJob({ cases: 150 }), scheduler, (site) =>
  flags.timings ? timings(site) : longStorm(site, seed, count),
);
console.log(held ? "Held." : "Did not hold.");
process.exit(held ? 0 : 1);
