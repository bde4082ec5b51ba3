import { mean } from "@whetstone/core";

import type { Bench } from "../bench";
import { makeCases, pick, random, SKILL, TOPICS, teamOf } from "../job";
import { tangledAnswer, tangledScore } from "../tangled";
import { FERTILE_NAMES } from "../worlds";

/** A batch truly helps when it raises the true score by at least this much. */
const HELPS = 0.02;

const STOPS = [-1.2, -1.6, -2];
const BATCHES = 2000;

/** A batch of three rules, of which a quarter are over-general, with its difference on each of 80 cases. */
function drawBatch(seed: number): { trueGain: number; differences: number[] } {
  const world = { seed, barren: false };
  const rules = [0, 1, 2].map((place) => {
    const topic = pick(TOPICS, random("rule", seed, place));
    const broad = random("broad", seed, place) < 0.25 ? " or anything like it" : "";
    return `- When a request is about ${topic}${broad}, answer ${teamOf(world, topic)}.\n`;
  });
  const edited = SKILL + rules.join("");
  const differences = makeCases(world, 80).map(({ input, team }) => {
    const score = (document: string): number => Number(tangledAnswer(world, document, input, 0) === team);
    return score(edited) - score(SKILL);
  });
  return { trueGain: tangledScore(world, edited) - tangledScore(world, SKILL), differences };
}

/** The cases after which a race's z is first below `stop`, looking after each group of 8 but the last. */
function stopsAfter(differences: readonly number[], stop: number): number | null {
  for (let cases = 8; cases < differences.length; cases += 8) {
    const moved = differences.slice(0, cases).filter((difference) => difference !== 0);
    if (moved.length > 0 && mean(moved) * Math.sqrt(moved.length) < stop) return cases;
  }
  return null;
}

/** What each early stop costs in good batches, and saves on harmful ones. */
export async function earlyStops(): Promise<void> {
  console.log(`${BATCHES} batches of three rules in the tangled world, each raced on 80 cases`);
  const batches = Array.from({ length: BATCHES }, (_, index) => drawBatch(index));
  for (const stop of STOPS) {
    const stopped = (sign: number): string => {
      const some = batches.filter(({ trueGain }) => sign * trueGain >= HELPS);
      const ends = some.map(({ differences }) => stopsAfter(differences, stop));
      const share = mean(ends.map((end) => Number(end !== null))) * 100;
      return `${share.toFixed(1)}% of ${some.length}`;
    };
    console.log(`  A stop at z < ${stop} drops ${stopped(1)} that help, and ${stopped(-1)} that harm`);
  }
}

/** How often a search's races are wrong, in each direction. */
export async function raceErrors({ seeds, repeat, chosen }: Bench): Promise<void> {
  for (const worldName of chosen(FERTILE_NAMES)) {
    console.log(`Races in the ${worldName} world, 200 cases, 2,000 calls, ${seeds} seeds`);
    const results = await repeat(seeds, { worldName, cases: 200, budget: 2000, optimizer: "auto" });
    const races = results.flatMap((result) => result.races);
    const helpful = races.filter(({ trueGain }) => trueGain >= HELPS);
    const harmful = races.filter(({ trueGain }) => trueGain <= -HELPS);
    const count = (some: typeof races, outcome: (typeof races)[number]["outcome"]): number =>
      some.filter((race) => race.outcome === outcome).length;
    console.log(
      `  Of ${helpful.length} batches that gain 2 points or more, ${count(helpful, "rejected")} were rejected and ${count(helpful, "not-shown")} not shown to help`,
    );
    console.log(`  Of ${harmful.length} that lose 2 points or more, ${count(harmful, "kept")} were kept`);
  }
}
