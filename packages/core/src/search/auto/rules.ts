import { isLeftOut } from "../../stats/scores";
import { shortTarget } from "../../trials/pause";
import type { Trial } from "../../trials/records";
import { isJudged, OUTAGE_TRIALS } from "../../trials/trials";
import type { SearchContext } from "../config";

export const DEFAULT_CALLS = 2000;
/**
 * Cases are tried in groups of this size. Decisions are made between groups, so the number of
 * workers cannot change them.
 */
export const GROUP_CASES = 8;
export const POOL_FAILURES = 30;
export const SCREEN_CASES = 5;
/** How often an epoch may ask for edits. A race costs far more than a screen, so it waits for a full batch. */
export const MOST_ROUNDS = 3;
export const RACE_CASES = 80;
export const REJECT_BELOW_Z = -1.2;
export const KEEP_ABOVE_Z = 1.6;
export const MOST_DRY_EPOCHS = 10;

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
