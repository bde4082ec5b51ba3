// Runs two built servers and then the built command under faults, or times how the servers stop and share.
// docs/guides/develop.md has the method.

import { parseArgs } from "node:util";

import { routingJob } from "@whetstone/testing";

import { type Scheduler, withSite } from "../../e2e/faults/site";
import { longCommandStorm } from "./long-command-storm";
import { longStorm } from "./long-storm";
import { timings } from "./timings";

const { values: flags } = parseArgs({
  options: {
    seed: { type: "string", default: "1" },
    faults: { type: "string", default: "110" },
    inngest: { type: "string" },
    pgbouncer: { type: "boolean", default: false },
    only: { type: "string" },
    timings: { type: "boolean", default: false },
  },
});

const [seed, count] = [Number(flags.seed), Number(flags.faults)];
if (!Number.isInteger(seed) || !Number.isInteger(count) || count < 1) {
  console.error("--seed and --faults take whole numbers, such as --seed 2 --faults 200.");
  process.exit(2);
}

if (flags.only !== undefined && flags.only !== "servers" && flags.only !== "command") {
  console.error("--only takes servers or command.");
  process.exit(2);
}

const { inngest = "in-process" } = flags;
const scheduler: Scheduler =
  inngest === "in-process" || inngest === "stand-in" ? inngest : { inngestProgram: inngest };

// Exiting, unlike a signal, ends the servers and their Postgres.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

const serversHeld =
  flags.only === "command" ||
  (await withSite(
    routingJob({ cases: 150, testSplit: true }),
    { scheduler, pgBouncer: flags.pgbouncer },
    (site) => (flags.timings ? timings(site) : longStorm(site, seed, count)),
  ));
// The command has no scheduler, so a run that names one is about the servers.
const isAboutServers = flags.only ? flags.only === "servers" : flags.timings || flags.inngest !== undefined;
const commandHeld = isAboutServers || (await longCommandStorm(seed, count));
const held = serversHeld && commandHeld;
console.log(held ? "Held." : "Did not hold.");
process.exit(held ? 0 : 1);
