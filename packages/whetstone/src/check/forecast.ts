import { InputError, NO_SKILL, type PlannedCost, type PlannedTime, planCost } from "@whetstone/core";
import { describeBuiltInPrices, describeTime, dollars, type Prices, sumTimes } from "@whetstone/core/wording";

import pMap from "p-map";

import { readSkillFiles } from "../input/skill-files";
import type { Work } from "./measure";
import type { Job } from "./plan";
import type { Scope } from "./scope";

/** What a check is expected to take, with no trial from the cache. The costs are null when a price is unknown. */
export type Forecast = {
  typicalUsd: number | null;
  mostUsd: number | null;
  time: PlannedTime | null;
  prices: Prices;
};

async function costOf({ planned, flags }: Job): Promise<PlannedCost | []> {
  try {
    return planCost(
      planned,
      (await readSkillFiles({ skillPath: flags.skillPath ?? "", whole: false })).documents,
    );
  } catch (error) {
    // A skill that cannot be read costs nothing. Its run says why it cannot be measured.
    if (error instanceof InputError) return [];
    throw error;
  }
}

export async function forecastOf(
  { flags: { maxCost = Infinity } }: Scope,
  { jobs, routing }: Work,
): Promise<Forecast> {
  const costs = [
    ...(await pMap(jobs, ({ job }) => costOf(job), { concurrency: 8 })).flat(),
    ...(routing?.passes ?? []).map(({ planned }) => planCost(planned, NO_SKILL)),
  ];
  const isKnown = costs.length > 0 && costs.every(({ mostUsd }) => mostUsd !== null);
  const total = (key: "typicalUsd" | "mostUsd"): number =>
    costs.reduce((sum, cost) => sum + (cost[key] ?? 0), 0);
  return {
    typicalUsd: isKnown ? total("typicalUsd") : null,
    mostUsd: isKnown ? Math.min(total("mostUsd"), maxCost) : null,
    time: sumTimes(costs.map(({ time }) => time)),
    prices: Object.assign({}, ...costs.map(({ prices }) => prices)),
  };
}

export function describeForecast({ typicalUsd, mostUsd, time, prices }: Forecast): string[] {
  return [
    ...(time?.typicalMs ? [`Typical time: ${describeTime(time)}.`] : []),
    ...(typicalUsd ? [`Typical cost: about ${dollars(typicalUsd)}, and ${dollars(mostUsd)} at most.`] : []),
    ...describeBuiltInPrices(prices).map((line, at) => (at === 0 ? line : `  ${line}`)),
  ];
}
