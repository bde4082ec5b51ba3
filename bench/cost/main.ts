// Compares each plan's typical cost with what its run then spends. It takes `--seed N`. Other arguments keep only the runs
// with those words in their names.

import { parseArgs } from "node:util";

import { dollars } from "@whetstone/core/wording";
import { evaluate, optimize, type PlanResult, type RunResult } from "@whetstone/library";
import { startModelServer } from "@whetstone/testing";

import { billed } from "./billing";
import { RUNS } from "./runs";

const { values, positionals: words } = parseArgs({
  options: { seed: { type: "string", default: "0" } },
  allowPositionals: true,
});
const SEED = Number(values.seed);

console.log("| Run | Typical calls | Calls | Typical cost | Spent | Typical ÷ spent | Most cost |");
console.log("| --- | --- | --- | --- | --- | --- | --- |");
for (const { name, command, setup } of RUNS) {
  if (words.length > 0 && !words.some((word) => name.includes(word))) continue;
  const { handler, options } = setup(SEED);
  const server = await startModelServer(billed(handler));
  const models = { model: "compatible/target", improverModel: "compatible/optimizer", baseUrl: server.url };
  const given = { ...models, price: "3,15,0.3", seed: SEED, ...options };
  const run = command === "eval" ? evaluate : optimize;
  const plan = (await run({ ...given, dryRun: true })) as PlanResult;
  const { calls, cost_usd: spent } = (await run(given).finally(server.close)) as RunResult;
  const ratio = (plan.typical_cost_usd ?? Number.NaN) / (spent ?? Number.NaN);
  const counts = [plan.typical_calls ?? 0, calls.target + calls.judge + calls.optimizer];
  const cells = [name, ...counts.map((count) => count.toLocaleString("en-US"))];
  const costs = [
    dollars(plan.typical_cost_usd),
    dollars(spent),
    ratio.toFixed(2),
    dollars(plan.most_cost_usd),
  ];
  console.log(`| ${[...cells, ...costs].join(" | ")} |`);
}
