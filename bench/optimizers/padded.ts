// Skills for the routing job of job.ts that are longer than they need to be. docs/benchmarks.md describes them.

import { answer, makeCases, random, SKILL, trueScore, type World } from "./job";

export type PaddedJob = {
  skill: string;
  /** `isSealed` says that the search never saw this request. */
  answer(document: string, input: string, asked: number, isSealed: boolean): string;
  trueScore(document: string): number;
};

const IDLE_SHARE = 0.7;
const SENTENCE = "Be thoughtful, since every request matters to someone. ";

const filler = (chars: number): string =>
  SENTENCE.repeat(Math.ceil(chars / SENTENCE.length))
    .slice(0, chars)
    .trim();

/** The right rule for each topic, the most common topic first. */
function rulesOf(world: World): string[] {
  const counts = new Map<string, number>();
  for (const { input, team } of makeCases(world, 2000)) {
    const rule = `When a request is about ${/about (\w+)/.exec(input)?.[1]}, answer ${team}.`;
    counts.set(rule, (counts.get(rule) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => b[1] - a[1]).map(([rule]) => rule);
}

/** The texts under headings, in an order that the seed decides. */
function skillOf({ seed }: World, texts: readonly string[]): string {
  const order = texts
    .map((text, index) => ({ text, key: random("order", seed, index) }))
    .sort((a, b) => a.key - b.key);
  return `${order.map(({ text }, index) => `## Part ${index + 1}\n\n${text}`).join("\n\n")}\n`;
}

function jobOf(world: World, texts: readonly string[]): PaddedJob {
  return {
    skill: skillOf(world, texts),
    answer: (document, input, asked) => answer(world, document, input, asked),
    trueScore: (document) => trueScore(world, document),
  };
}

/** Five sections of rules, worth from about 2 to 20 points, and nine of unequal length that do nothing. */
export function mostlyIdle(world: World): PaddedJob {
  const rules = rulesOf(world);
  const useful = [0, 5, 10, 15, 20].map((from) => rules.slice(from, from + 5).join("\n"));
  const idleChars = (useful.join("").length * IDLE_SHARE) / (1 - IDLE_SHARE);
  const sizes = Array.from({ length: 9 }, (_, index) => 0.3 + random("size", world.seed, index));
  const total = sizes.reduce((sum, size) => sum + size);
  return jobOf(world, [...useful, ...sizes.map((size) => filler(Math.round((idleChars * size) / total)))]);
}

/** One section holds the common rules. Each of twelve others holds one rare rule, worth about a point. */
export function manySmall(world: World): PaddedJob {
  const rules = rulesOf(world);
  return jobOf(world, [
    rules.slice(0, 12).join("\n"),
    ...rules.slice(12).map((rule) => `${rule} ${filler(200)}`),
  ]);
}

/**
 * One section is worth exactly `loss`, but only on requests that the search never sees. So the search removes it, and
 * the verdict alone stands between that loss and a claim.
 */
export function hiddenLoss(world: World, loss: number): PaddedJob {
  const needed = filler(300);
  const plain = jobOf(world, [SKILL + rulesOf(world).join(" "), needed]);
  const share = loss / plain.trueScore(plain.skill);
  return {
    skill: plain.skill,
    answer: (document, input, asked, isSealed) =>
      isSealed && !document.includes(needed) && random("needs", input) < share
        ? "I cannot tell."
        : plain.answer(document, input, asked, isSealed),
    trueScore: (document) => plain.trueScore(document) * (document.includes(needed) ? 1 : 1 - share),
  };
}
