// Runs the command on examples/card-spending with a scripted agent and optimizer, in the real sandbox, on many seeds.
// The arguments are `flawed` or `sound`, the number of seeds, and any more flags for the command.

import { execFile } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";

import type { OptimizeResult } from "@whetstone/formats";
import { SPENDING_EXAMPLE, spendingJob, startModelServer } from "@whetstone/testing";

import { WHETSTONE } from "../../e2e/support/serve-process";
import { folderWith } from "../speed/command";

const [world = "flawed", seeds = "20", ...flags] = process.argv.slice(2);
if (world !== "flawed" && world !== "sound") throw new Error("The first argument must be flawed or sound.");
const STATUSES = "references/statuses.md";
const FLAWED = readFileSync(join(SPENDING_EXAMPLE, "skill", STATUSES), "utf8");
const SOUND = FLAWED.replace(/(authorized .*)yes/, "$1no ");

const tableOf = (text: string): string => (text.match(/^\|.*/gm) ?? []).join("\n");
const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

async function run(reference: string, seed: number): Promise<OptimizeResult & { isSound: boolean }> {
  const server = await startModelServer(spendingJob({ seed, slips: 0.15, guesses: 0.5 }));
  const cwd = folderWith({});
  cpSync(SPENDING_EXAMPLE, cwd, { recursive: true });
  writeFileSync(join(cwd, "skill", STATUSES), reference);
  const models = `--model compatible/agent --improver-model compatible/optimizer --base-url ${server.url}`;
  const args = `optimize --skill-path skill --eval-set cases.yaml --epochs 2 --seed ${seed} ${models}`.split(
    " ",
  );
  const { stdout } = await promisify(execFile)(process.execPath, [WHETSTONE, ...args, ...flags], {
    cwd,
    env: { HOME: cwd, PATH: process.env.PATH },
    maxBuffer: 2 ** 28,
  }).finally(server.close);
  const result: OptimizeResult = JSON.parse(stdout);
  return { ...result, isSound: tableOf(result.best_docs.files?.[STATUSES] ?? reference) === tableOf(SOUND) };
}

const results: Awaited<ReturnType<typeof run>>[] = [];
for (let seed = 0; seed < Number(seeds); seed += 1) {
  const result = await run(world === "flawed" ? FLAWED : SOUND, seed);
  results.push(result);
  console.log(`Seed ${seed}: ${result.verdict}, ${result.exit_reason}, in ${result.sandbox}`);
}
const count = (verdict: string): number => results.filter((result) => result.verdict === verdict).length;
console.table({
  [world]: {
    "table is right": results.filter(({ isSound }) => isSound).length,
    ...Object.fromEntries(
      ["improved", "inconclusive", "unchanged", "worse"].map((each) => [each, count(each)]),
    ),
    "sealed gain": (100 * mean(results.map(({ sealed_gain: gain }) => gain?.mean ?? 0))).toFixed(1),
    calls: Math.round(mean(results.map(({ calls }) => calls.target + calls.optimizer))),
  },
});
