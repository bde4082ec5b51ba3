import { report } from "../../speed/report";
import { type Bench, inPoints } from "../bench";
import type { Result } from "../runs";
import { BARREN_NAMES, BARREN_WORLDS } from "../worlds";

/** At most this share of runs may claim a gain where there is none. */
const MOST_FALSE_CLAIMS = 0.05;

export async function falseClaims({ runs, repeat, chosen }: Bench): Promise<void> {
  console.log(`Worlds in which nothing can be gained, ${runs} runs of auto in each`);
  for (const worldName of chosen(BARREN_NAMES)) {
    const { title, cases, budget } = BARREN_WORLDS[worldName];
    const results = await repeat(runs, { worldName, cases, budget, optimizer: "auto" });
    const count = (verdict: Result["verdict"]): number =>
      results.filter((result) => result.verdict === verdict).length;
    const verdicts = ["improved", "worse", "inconclusive", "unchanged", "untested"] as const;
    report(
      `  ${title} (${cases} cases, ${budget} calls)`,
      verdicts.map((verdict) => `${verdict} in ${count(verdict)}`).join(", "),
      count("improved") <= Math.ceil(runs * MOST_FALSE_CLAIMS),
    );
  }
}

/** Whether the verdict's interval holds the true gain as often as it says. */
export async function coverage({ runs, repeat }: Bench): Promise<void> {
  console.log(`The plain world, 200 cases, 1,000 calls, ${runs} runs`);
  const results = await repeat(runs, { worldName: "plain", cases: 200, budget: 1000, optimizer: "auto" });
  const judged = results.flatMap(({ reported, trueGain }) => (reported ? [{ ...reported, trueGain }] : []));
  const inside = judged.filter(({ low, high, trueGain }) => low <= trueGain && trueGain <= high).length;
  console.log(
    `  The true gain is inside the interval in ${inside} of the ${judged.length} runs that gave one`,
  );
  console.log(
    `  Reported minus true gain: ${inPoints(judged.map((result) => result.mean - result.trueGain))}`,
  );
}
