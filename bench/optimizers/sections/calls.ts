import { writeFileSync } from "node:fs";

import { mean } from "@whetstone/core";

import { report } from "../../speed/report";
import { type Bench, reportGain } from "../bench";
import { plot } from "../plot";

const TARGET_BUDGET = 600;
const AUTO_BUDGETS = [300, TARGET_BUDGET, 1000, 2000];

/** How many calls `auto` needs to gain what `classic` gains in 6,000. */
export async function callsToMatchClassic({ seeds, repeat, plot: file }: Bench): Promise<void> {
  console.log(`The plain world, 1,000 cases, ${seeds} seeds`);
  const setting = { worldName: "plain", cases: 1000 } as const;
  const classic = await repeat(seeds, { ...setting, budget: 6000, optimizer: "classic" });
  const toMatch = reportGain("classic, budget 6000", classic).trueGain;
  const auto = [];
  for (const budget of AUTO_BUDGETS) {
    const results = await repeat(seeds, { ...setting, budget, optimizer: "auto" });
    auto.push({ ...reportGain(`auto, budget ${budget}`, results), budget });
  }
  const enough = auto.find(({ trueGain }) => trueGain >= toMatch)?.budget;
  report(
    "  The least of these budgets with which auto matches classic",
    String(enough ?? "none"),
    enough !== undefined && enough <= TARGET_BUDGET,
  );
  if (file === undefined) return;
  const byCalls = [1000, 2000, 3000, 4000, 5000, 6000].map((calls) => ({
    calls,
    trueGain: mean(classic.map(({ path }) => path.findLast((point) => point.calls <= calls)?.trueGain ?? 0)),
  }));
  const series = [
    { name: "auto", points: auto },
    { name: "classic", points: byCalls },
  ];
  writeFileSync(
    file,
    plot(`True gain in points, in a simulation: 1,000 cases, mean of ${seeds} seeds`, series),
  );
}
