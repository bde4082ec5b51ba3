import { hasVerdictToTest } from "../search/auto/verdict";
import type { Limit } from "../trials/halt";
import type { RunState } from "./config";

/** The limit that made a finished run stop early, if any. The run can be resumed with a higher one. */
export function limitReached(state: RunState): Limit | null {
  const { phase, stop, config, paired } = state;
  if (phase !== "done") return null;
  if (stop === "cost" || stop === "budget") return stop;
  // Calls are set aside for the verdict, so only the spending limit can cut it short.
  if (config.maxCostUsd === null || !hasVerdictToTest(state)) return null;
  return paired === null || paired.planned !== undefined ? "cost" : null;
}
