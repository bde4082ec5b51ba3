import { isLeftOut, type Limit, leastReservation, limitReached, shellWord } from "@whetstone/core";
import type { RunOutcome } from "@whetstone/formats";

import { optionNameOf } from "../options/flags";

export const resumeCommand = (folder: string): string =>
  `whetstone resume ${shellWord(folder.startsWith("-") ? `./${folder}` : folder)}`;

/** The limit that stopped the run, if one did. */
const limitOf = ({ state, halt }: RunOutcome): Limit | null =>
  halt ? (halt.limit ?? null) : limitReached(state);

/** Twice the spending limit. If that limit could not cover one call, it is twice what has been spent and one call reserves. */
function higherLimitUsd({ state: { config }, usage }: RunOutcome): number {
  const limit = config.maxCostUsd ?? 0;
  const least = leastReservation(config);
  return least <= limit ? 2 * limit : Math.ceil(200 * ((usage.costUsd ?? 0) + least)) / 100;
}

/** How to go on with a run that has stopped. `folder` is null for a run that has no journal. */
export function describeNextStep(outcome: RunOutcome, folder: string | null, asCommand: boolean): string[] {
  const {
    state: { config, folds },
    halt,
    usage,
  } = outcome;
  const limit = limitOf(outcome);
  const raised = {
    ...(limit && halt && usage.lost.timedOut > 0 && { "--timeout": Math.min(3600, config.timeoutMs / 500) }),
    ...(limit === "budget" && { "--max-calls": 2 * config.maxCalls }),
    ...(limit === "cost" && { "--max-cost": higherLimitUsd(outcome) }),
  };
  const flags = Object.keys(raised)
    .map((flag) => (asCommand ? flag : optionNameOf(flag)))
    .join(" and ");
  if (folder === null) return limit ? [`To get further, raise ${flags}, and run it again.`] : [];
  const gaps = config.method === null ? outcome.trials.filter(({ answer }) => answer === null) : [];
  if (!halt && !limit && gaps.length === 0) return [];
  const again = gaps.every(isLeftOut)
    ? "If you install or mount what the left-out cases need, then to try them"
    : "To try the failed calls again";
  const options = Object.entries(raised).map(([flag, value]) => `${optionNameOf(flag)}: ${value}`);
  const command = asCommand
    ? [resumeCommand(folder), ...Object.entries(raised).flat()].join(" ")
    : `resume(${JSON.stringify(folder)}${limit ? `, { ${options.join(", ")} }` : ""})`;
  if (limit && folds?.abandoned) return [`To go on with the last search, with no verdict, run: ${command}`];
  return [
    limit
      ? `To get further, raise ${flags}, as in: ${command}`
      : `${halt ? "To go on from here" : again}, run: ${command}`,
  ];
}
