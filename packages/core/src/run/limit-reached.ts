import type { Limit } from "../trials/halt";
import type { RunState } from "./config";

/** The limit that kept a finished run from doing all that it would have. With a higher one, it can go on. */
export function limitReached(state: RunState): Limit | null {
  const { phase, stop, config, paired, original, best } = state;
  if (phase !== "done") return null;
  if (stop === "cost" || stop === "budget") return stop;
  // The calls of a verdict are set aside for it, so only money can cut one short.
  if (config.maxCostUsd === null || config.verdictCases === 0 || best.hash === original.hash) return null;
  return paired === null || paired.planned !== undefined ? "cost" : null;
}
