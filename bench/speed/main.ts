// Measures the built product against its speed targets. docs/benchmarks.md has the method.

import { availableParallelism, cpus } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";

import { benchAgainst, benchCalls } from "./calls";
import { benchDiscovery } from "./discovery";
import { benchEpisodes } from "./episodes";
import { benchHarvest } from "./harvest";
import { benchImport } from "./import";
import { benchInspect } from "./inspect";
import { benchLibrary } from "./library";
import { benchPages } from "./pages";
import { benchScale } from "./scale";
import { benchTimeline } from "./timeline";

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    against: { type: "string" },
    "inspect-python": { type: "string" },
    promptfoo: { type: "string" },
    "promptfoo-node": { type: "string", default: process.execPath },
  },
});

const peer = flags.promptfoo
  ? { program: path.resolve(flags.promptfoo), node: path.resolve(flags["promptfoo-node"]) }
  : undefined;

const PARTS = new Map([
  ["calls", () => (flags.against ? benchAgainst(path.resolve(flags.against)) : benchCalls(peer))],
  ["episodes", () => benchEpisodes(flags["inspect-python"] && path.resolve(flags["inspect-python"]))],
  ["import", benchImport],
  ["pages", benchPages],
  ["library", benchLibrary],
  ["timeline", benchTimeline],
  ["scale", benchScale],
  ["inspect", benchInspect],
  ["discovery", benchDiscovery],
  ["harvest", benchHarvest],
]);

const unknown = positionals.find((name) => !PARTS.has(name));
if (unknown !== undefined) {
  console.error(`There is no part "${unknown}". Choose from ${[...PARTS.keys()].join(", ")}.`);
  process.exit(2);
}

// Exiting, unlike a signal, ends the servers and their Postgres.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
for (const [name, part] of PARTS) {
  if (positionals.length === 0 || positionals.includes(name)) await part();
}
