import { isLeftOut } from "../../stats/scores";
import { shortTarget } from "../../trials/pause";
import type { Trial } from "../../trials/records";
import { isFree } from "../../trials/target";
import { isJudged, OUTAGE_TRIALS } from "../../trials/trials";
import type { SearchContext, Unbudgeted } from "../config";
import type { Proposer } from "../proposer";

export const DEFAULT_CALLS = 2000;
/**
 * Cases are tried in groups of this size. Decisions are made between groups, so the number of
 * workers cannot change them.
 */
export const GROUP_CASES = 8;
export const SCREEN_CASES = 5;
/** How often an epoch may ask for edits. A race costs far more than a screen, so it waits for a full batch. */
export const MOST_ROUNDS = 6;
/** The most passing cases that a batch is tried on before its race. */
export const TRIM_CASES = 60;
/** An edit is taken out of its batch unless it fixes more than this many training cases for each that it breaks. */
export const FIXES_FOR_A_BREAK = 5;
/** The stages before a race leave the calls to try this many cases, which is two groups on both versions. */
export const KEPT_FOR_RACE = 4 * GROUP_CASES;
/** The cases of one screen, and of the shortest race after it. */
export const KEPT_FOR_SCREEN = SCREEN_CASES + 2 * GROUP_CASES;
export const MOST_DRY_EPOCHS = 10;

/** How much evidence a search gathers. It does not depend on the budget, so a run can go on under a higher one. */
export type Thoroughness = {
  poolFailures: number;
  /** The cases of the search's first race, and of its longest. Each race has one group more than the one before. */
  raceCases: { first: number; most: number };
  /** A race ends early when its z passes one of these. */
  rejectBelow: number;
  keepAbove: number;
};

const USUAL: Thoroughness = {
  poolFailures: 30,
  raceCases: { first: 80, most: 80 },
  rejectBelow: -1.6,
  keepAbove: 1.6,
};
/** Edits that have passed a screen need less from a race. The first gains are the largest, and the easiest to see. */
const SCREENED: Thoroughness = { ...USUAL, raceCases: { first: 24, most: 80 }, keepAbove: 1.2 };
/** When calls cost nothing, there is no reason to decide on thin evidence. */
const THOROUGH: Thoroughness = {
  poolFailures: 120,
  raceCases: { first: 400, most: 400 },
  rejectBelow: -2.5,
  keepAbove: 2.5,
};

export function thoroughnessOf(
  config: Unbudgeted,
  { separateEdits }: Pick<Proposer, "separateEdits">,
): Thoroughness {
  if (separateEdits) return SCREENED;
  return isFree(config) ? THOROUGH : USUAL;
}

/** `count` items from position `from`, wrapping around to the start. */
export function rotation<Item>(items: readonly Item[], from: number, count: number): Item[] {
  const start = from % items.length;
  const ahead = items.slice(start, start + count);
  return [...ahead, ...items.slice(0, Math.min(start, count - ahead.length))];
}

/** Whether 80% of the trials of these cases are judged, on each target. */
export function fitToDecide(context: SearchContext, trials: readonly Trial[], cases: number): boolean {
  return shortTarget(context, trials, cases) === undefined;
}

/** Whether so many of these trials are unjudged that it is an outage. A few failed calls are tolerated. */
export function isOutage(trials: readonly Trial[]): boolean {
  return trials.filter((trial) => !isJudged(trial) && !isLeftOut(trial)).length >= OUTAGE_TRIALS;
}
