import { mean } from "@whetstone/core";

import { report } from "../../speed/report";
import { type Bench, inPoints } from "../bench";
import type { Result } from "../runs";
import { FERTILE_NAMES } from "../worlds";

const SIZES = [30, 60, 100];
const BUDGET = 2000;
const LARGE_GAIN = 0.15;
/** At most 9 of 600 runs may claim a gain where there is none. */
const MOST_FALSE_CLAIMS = 9 / 600;

const improved = (results: readonly Result[]): number =>
  results.filter(({ verdict }) => verdict === "improved").length;

/** The interval is on the folds' searches, which have a third fewer cases than the search that gives the best. */
function reportInterval(results: readonly Result[]): void {
  const given = results.flatMap(({ reported, ...gains }) => (reported ? [{ ...reported, ...gains }] : []));
  const holding = (gain: "trueGain" | "foldsGain"): number =>
    given.filter((run) => run.low <= (run[gain] ?? 0) && (run[gain] ?? 0) <= run.high).length;
  const above = given.filter(({ low, trueGain }) => low > trueGain).length;
  console.log(
    `    Of ${given.length} intervals, ${holding("foldsGain")} hold the true gain of the folds' searches, ${holding("trueGain")} hold that of the best, and ${above} lie above that of the best`,
  );
  console.log(
    `    Reported minus the best's true gain: ${inPoints(given.map((run) => run.mean - run.trueGain))}`,
  );
}

async function realGains({ seeds, repeat, chosen }: Bench): Promise<void> {
  for (const worldName of chosen(FERTILE_NAMES)) {
    console.log(`Three folds in the ${worldName} world, 2,000 calls, ${seeds} seeds`);
    for (const cases of SIZES) {
      const results = await repeat(seeds, { worldName, cases, budget: BUDGET, optimizer: "auto" });
      const large = results.filter(({ trueGain }) => trueGain >= LARGE_GAIN);
      const calls = mean(results.map((result) => result.calls)).toFixed(0);
      report(
        `  ${cases} cases`,
        `true gain ${inPoints(results.map(({ trueGain }) => trueGain))} in ${calls} calls, improved in ${improved(results)}, and in ${improved(large)} of the ${large.length} that truly gain 15 points or more`,
        worldName === "plain" && cases === 60 ? 2 * improved(large) >= large.length : undefined,
      );
      reportInterval(results);
    }
  }
}

async function falseGains({ runs, repeat, chosen }: Bench): Promise<void> {
  for (const worldName of chosen(["barren"])) {
    const counts: number[] = [];
    for (const cases of SIZES)
      counts.push(improved(await repeat(runs, { worldName, cases, budget: BUDGET, optimizer: "auto" })));
    const all = counts.reduce((sum, count) => sum + count);
    report(
      `Three folds with nothing to learn, ${runs} runs each on ${SIZES.join(", ")} cases`,
      `improved in ${counts.join(", ")}`,
      all <= Math.ceil(runs * SIZES.length * MOST_FALSE_CLAIMS),
    );
  }
  for (const worldName of chosen(["silence", "wordings"])) {
    // With five wordings each, these are 30 questions.
    const results = await repeat(runs, { worldName, cases: 150, budget: BUDGET, optimizer: "auto" });
    report(
      `Three folds in the ${worldName} world, ${runs} runs on 150 cases`,
      `improved in ${improved(results)}`,
      improved(results) <= Math.ceil(runs * 0.05),
    );
  }
}

/** Whether a verdict from three folds finds real gains, and only those. */
export async function folds(bench: Bench): Promise<void> {
  await realGains(bench);
  await falseGains(bench);
}

/** What a search gains on a set that is too small for a verdict. */
export async function tinySets({ seeds, repeat, chosen }: Bench): Promise<void> {
  for (const worldName of chosen(FERTILE_NAMES)) {
    console.log(`Too few cases for a verdict, in the ${worldName} world, ${seeds} seeds`);
    for (const cases of [3, 5, 10, 19]) {
      const results = await repeat(seeds, { worldName, cases, budget: BUDGET, optimizer: "auto" });
      const offered = results.filter(({ verdict }) => verdict === "untested").length;
      console.log(
        `  ${cases} cases: edits offered in ${offered}, true gain ${inPoints(results.map(({ trueGain }) => trueGain))}`,
      );
    }
  }
}
