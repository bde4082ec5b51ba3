/** The scores of one case on one model, for each of two versions. Both lists have at least one. */
export type Stratum = { before: readonly number[]; after: readonly number[] };

/** The chance that shuffling would make the new version look at least this much worse, and at least this much better. */
export type Chances = { worse: number; better: number };

/** Scores and differences are counted in hundredths. Shuffled ones are rounded like the real ones, so the test stays exact. */
const GRID = 100;
/** With more strata that vary than this, the sum is as good as normal, and adding up its exact law would be slow. */
const MOST_EXACT = 300;

/** The chance of each difference that a shuffle can give, and the difference that was seen. */
type Law = { chances: Map<number, number>; seen: number };

function lawOf({ before, after }: Stratum): Law {
  const scores = [...after, ...before].map((score) => Math.round(score * GRID));
  const sum = (some: readonly number[]): number => some.reduce((total, score) => total + score, 0);
  const whole = sum(scores);
  const differenceAt = (ofAfter: number): number => {
    const exact = ofAfter / after.length - (whole - ofAfter) / before.length;
    return Math.sign(exact) * Math.round(Math.abs(exact));
  };
  // For each number of scores, in how many ways they can be picked to give each sum.
  const ways = Array.from({ length: after.length + 1 }, () => new Map<number, number>());
  ways[0]?.set(0, 1);
  for (const score of scores) {
    for (let picked = after.length; picked > 0; picked -= 1) {
      const into = ways[picked];
      for (const [total, count] of ways[picked - 1] ?? [])
        into?.set(total + score, (into.get(total + score) ?? 0) + count);
    }
  }
  const picks = [...(ways.at(-1) ?? [])];
  const all = sum(picks.map(([, count]) => count));
  const chances = new Map<number, number>();
  for (const [total, count] of picks)
    chances.set(differenceAt(total), (chances.get(differenceAt(total)) ?? 0) + count / all);
  return { chances, seen: differenceAt(sum(scores.slice(0, after.length))) };
}

function exactChances(laws: readonly Law[], seen: number): Chances {
  // An index is a sum of differences, moved up by GRID for each law so far.
  let sums = Float64Array.of(1);
  for (const { chances } of laws) {
    const next = new Float64Array(sums.length + 2 * GRID);
    for (const [index, chance] of sums.entries()) {
      if (chance === 0) continue;
      for (const [difference, own] of chances)
        next[index + difference + GRID] = (next[index + difference + GRID] ?? 0) + chance * own;
    }
    sums = next;
  }
  const at = seen + laws.length * GRID;
  const total = (part: Float64Array): number =>
    Math.min(
      1,
      part.reduce((sum, chance) => sum + chance, 0),
    );
  return { worse: total(sums.subarray(0, at + 1)), better: total(sums.subarray(at)) };
}

/** The chance that a standard normal value is above `z`, by formula 26.2.17 of Abramowitz and Stegun. */
function normalTail(z: number): number {
  if (z < 0) return 1 - normalTail(-z);
  const t = 1 / (1 + 0.2316419 * z);
  const series = [1.330274429, -1.821255978, 1.781477937, -0.356563782, 0.31938153].reduce(
    (sum, term) => (sum + term) * t,
    0,
  );
  return (Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI)) * series;
}

function normalChances(laws: readonly Law[], seen: number): Chances {
  let [mean, variance] = [0, 0];
  for (const { chances } of laws) {
    const own = [...chances].reduce((sum, [difference, chance]) => sum + difference * chance, 0);
    mean += own;
    variance += [...chances].reduce((sum, [difference, chance]) => sum + (difference - own) ** 2 * chance, 0);
  }
  // Sums of passes and failures move in steps of 2 × GRID at most. Half of such a step errs on the side of caution.
  const tail = (distance: number): number => normalTail((distance - GRID) / Math.sqrt(variance));
  return { worse: tail(mean - seen), better: tail(seen - mean) };
}

/**
 * Tests two versions by shuffling their trials within each stratum. It counts every possible shuffle, so it needs no seed.
 * The statistic is the sum over the strata of the new version's mean less the old one's.
 */
export function shuffleTest(strata: readonly Stratum[]): Chances {
  const varying = strata.filter(({ before, after }) => new Set([...before, ...after]).size > 1);
  const laws = varying.map(lawOf);
  const seen = laws.reduce((sum, law) => sum + law.seen, 0);
  return laws.length <= MOST_EXACT ? exactChances(laws, seen) : normalChances(laws, seen);
}

/** Holm's correction: which of several tests are significant, with at most this chance that any one is so by luck. */
export function significantAmong(chances: readonly number[], level: number): boolean[] {
  const sorted = chances.toSorted((a, b) => a - b);
  const firstMiss = sorted.find((chance, index) => chance > level / (sorted.length - index));
  return chances.map((chance) => firstMiss === undefined || chance < firstMiss);
}
