// Compares `auto`, `classic` and GEPA on simulated jobs. docs/benchmarks.md has the method and the figures.

import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";

import type { Bench } from "./bench";
import { callsToMatchClassic } from "./sections/calls";
import { coverage, falseClaims } from "./sections/honesty";
import { earlyStops, raceErrors } from "./sections/races";
import { againstRivals } from "./sections/rivals";
import { shrinking } from "./sections/shrink";
import { folds, tinySets } from "./sections/small-sets";
import { runAll } from "./workers";
import { BARREN_NAMES, FERTILE_NAMES } from "./worlds";

/** Name sections on the command line to run only those. */
const SECTIONS: Record<string, (bench: Bench) => Promise<void>> = {
  calls: callsToMatchClassic,
  rivals: againstRivals,
  stops: earlyStops,
  races: raceErrors,
  coverage,
  barren: falseClaims,
  shrink: shrinking,
  folds,
  tiny: tinySets,
};

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    python: { type: "string" },
    http: { type: "boolean", default: false },
    workers: { type: "string", default: String(availableParallelism()) },
    seeds: { type: "string", default: "60" },
    runs: { type: "string", default: "200" },
    "first-seed": { type: "string", default: "0" },
    plot: { type: "string" },
    world: { type: "string" },
  },
});

function assertKnown(kind: string, name: string, known: readonly string[]): void {
  if (known.includes(name)) return;
  console.error(`error: There is no ${kind} named ${name}. Choose one of ${known.join(", ")}.`);
  process.exit(2);
}

for (const name of positionals) assertKnown("section", name, Object.keys(SECTIONS));
if (flags.world !== undefined) assertKnown("world", flags.world, [...FERTILE_NAMES, ...BARREN_NAMES]);

const bench: Bench = {
  seeds: Number(flags.seeds),
  runs: Number(flags.runs),
  firstSeed: Number(flags["first-seed"]),
  plot: flags.plot,
  hasGepa: flags.python !== undefined,
  chosen: (names) => names.filter((name) => flags.world === undefined || name === flags.world),
  repeat: (count, experiment) =>
    runAll(
      Array.from({ length: count }, (_, index) => ({
        ...experiment,
        seed: Number(flags["first-seed"]) + index,
      })),
      { python: flags.python ?? "", http: flags.http },
      Number(flags.workers),
    ),
};

for (const [name, section] of Object.entries(SECTIONS)) {
  if (positionals.length === 0 || positionals.includes(name)) await section(bench);
}
// With one worker, GEPA's process is a child of this one, and would keep it alive.
process.exit();
