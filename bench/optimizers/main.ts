// Compares `auto`, `classic` and GEPA on the simulated job. docs/benchmarks.md has the method and the figures.

import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";

import { report as reportFigure } from "../speed/report";
import { plot } from "./plot";
import type { Experiment, GepaSettings, Result } from "./runs";
import { runAll } from "./workers";
import { BARREN_WORLDS, type WorldName } from "./worlds";

const { values: flags } = parseArgs({
  options: {
    python: { type: "string" },
    direct: { type: "boolean", default: false },
    seeds: { type: "string", default: "60" },
    runs: { type: "string", default: "200" },
    "first-seed": { type: "string", default: "0" },
    plot: { type: "string" },
    world: { type: "string" },
  },
});
const [seeds, runs, firstSeed] = [Number(flags.seeds), Number(flags.runs), Number(flags["first-seed"])];

const AUTO_BUDGETS = [500, 750, 1000, 1500, 2000];
/** GEPA's own minibatch is 3. It is judged by the best of these. */
const GEPA_SETTINGS: GepaSettings[] = [
  { validationShare: 0.5, minibatch: 3 },
  { validationShare: 0.2, minibatch: 3 },
  { validationShare: 0.5, minibatch: 20 },
  { validationShare: 0.2, minibatch: 20 },
];

function repeat(
  count: number,
  experiment: Omit<Experiment, "seed" | "barren">,
  barren = false,
): Promise<Result[]> {
  const experiments = Array.from({ length: count }, (_, index) => ({
    ...experiment,
    barren,
    seed: firstSeed + index,
  }));
  return runAll(experiments, { python: flags.python ?? "", direct: flags.direct });
}

const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

function inPoints(values: readonly number[]): string {
  const centre = mean(values);
  const error = Math.sqrt(mean(values.map((value) => (value - centre) ** 2)) / (values.length - 1));
  return `${(centre * 100).toFixed(1)} ± ${(error * 100).toFixed(1)} points`;
}

function report(name: string, results: readonly Result[]): Result["path"][number] {
  const gains = results.map(({ trueGain }) => trueGain);
  const calls = mean(results.map((result) => result.calls));
  console.log(`  ${name}: true gain ${inPoints(gains)}, in ${calls.toFixed(0)} calls`);
  return { calls, trueGain: mean(gains) };
}

const nameOf = ({ validationShare, minibatch }: GepaSettings): string =>
  `GEPA, validation share ${validationShare}, minibatch ${minibatch}`;

async function callsToMatchClassic(): Promise<void> {
  console.log(`1,000 cases, ${seeds} seeds. Each figure has its standard error.`);
  const classic = await repeat(seeds, { cases: 1000, budget: 6000, optimizer: "classic" });
  const toMatch = report("classic, budget 6000", classic).trueGain;
  const auto = [];
  for (const budget of AUTO_BUDGETS) {
    const results = await repeat(seeds, { cases: 1000, budget, optimizer: "auto" });
    auto.push({ ...report(`auto, budget ${budget}`, results), budget });
  }
  const enough = auto.find(({ trueGain }) => trueGain >= toMatch)?.budget;
  console.log(`  The least of these budgets with which auto matches classic: ${enough ?? "none"}`);
  if (flags.plot === undefined) return;
  const byCalls = [1000, 2000, 3000, 4000, 5000, 6000].map((calls) => ({
    calls,
    trueGain: mean(classic.map(({ path }) => path.findLast((point) => point.calls <= calls)?.trueGain ?? 0)),
  }));
  const series = [
    { name: "auto", points: auto },
    { name: "classic", points: byCalls },
  ];
  writeFileSync(
    flags.plot,
    plot(`True gain in points, in a simulation: 1,000 cases, mean of ${seeds} seeds`, series),
  );
}

async function gainOnASmallBudget(): Promise<void> {
  console.log(`200 cases, 500 calls, ${seeds} seeds`);
  const gain = async (name: string, optimizer: Experiment["optimizer"]): Promise<number> =>
    report(name, await repeat(seeds, { cases: 200, budget: 500, optimizer })).trueGain;
  const auto = await gain("auto", "auto");
  const others = [await gain("classic", "classic")];
  if (flags.python === undefined)
    console.log("  GEPA was not run. Pass --python, with one that has the package gepa.");
  else for (const settings of GEPA_SETTINGS) others.push(await gain(nameOf(settings), settings));
  console.log(
    `  auto gains ${(auto / Math.max(...others)).toFixed(2)} times as much as the best of the others`,
  );
}

/** At most this share of runs may claim a gain where there is none. */
const MOST_FALSE_CLAIMS = 0.05;

async function falseClaims(worldNames: readonly WorldName[]): Promise<void> {
  console.log(`Worlds in which nothing can be gained, ${runs} runs of auto in each`);
  for (const worldName of worldNames) {
    const { title, cases, budget } = BARREN_WORLDS[worldName];
    const results = await repeat(runs, { cases, budget, optimizer: "auto", worldName }, true);
    const count = (verdict: Result["verdict"]): number =>
      results.filter((result) => result.verdict === verdict).length;
    const verdicts = ["improved", "worse", "inconclusive", "unchanged", "untested"] as const;
    reportFigure(
      `  ${title} (${cases} cases, ${budget} calls)`,
      verdicts.map((verdict) => `${verdict} in ${count(verdict)}`).join(", "),
      count("improved") <= Math.ceil(runs * MOST_FALSE_CLAIMS),
    );
  }
}

async function honesty(): Promise<void> {
  console.log(`200 cases, 1,000 calls, ${runs} runs`);
  const setting = { cases: 200, budget: 1000, optimizer: "auto" as const };
  const judged = (await repeat(runs, setting)).flatMap(({ reported, trueGain }) =>
    reported ? [{ ...reported, trueGain }] : [],
  );
  const inside = judged.filter(({ low, high, trueGain }) => low <= trueGain && trueGain <= high).length;
  console.log(
    `  The true gain is inside the interval in ${inside} of the ${judged.length} runs that gave one`,
  );
  console.log(
    `  Reported minus true gain: ${inPoints(judged.map((result) => result.mean - result.trueGain))}`,
  );
}

const worldNames = Object.keys(BARREN_WORLDS) as WorldName[];
if (flags.world === undefined) {
  await callsToMatchClassic();
  await gainOnASmallBudget();
  await honesty();
  await falseClaims(worldNames);
} else if (flags.world in BARREN_WORLDS) await falseClaims([flags.world as WorldName]);
else {
  console.error(`error: There is no world named ${flags.world}. Choose one of ${worldNames.join(", ")}.`);
  process.exitCode = 2;
}
