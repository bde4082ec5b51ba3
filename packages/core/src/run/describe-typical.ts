// A browser can load this file.

import type { MostSpent } from "../drafting/asker";
import { counted, dollars } from "../numbers";
import { ASSUMED_SPEED } from "../trials/money/assumed-speed";
import { atBuiltInPrices } from "../trials/money/describe-prices";
import type { PlannedTime } from "./typical/typical";

/** An estimated time, no more exactly than it is known: `40 seconds`, `3 minutes`, `2.5 hours`. */
export function roughTime(ms: number): string {
  const seconds = ms / 1000;
  if (seconds < 55)
    return counted(seconds < 10 ? Math.max(1, Math.round(seconds)) : 5 * Math.round(seconds / 5), "second");
  const minutes = seconds / 60;
  if (minutes < 88)
    return counted(minutes < 20 ? Math.round(minutes) : 5 * Math.round(minutes / 5), "minute");
  return counted(minutes < 600 ? Math.round(minutes / 30) / 2 : Math.round(minutes / 60), "hour");
}

const ASSUMED = `a call takes ${ASSUMED_SPEED.startMs / 1000} s and 1 s more for every ${ASSUMED_SPEED.tokensASecond} tokens of its reply`;

/** What a plan's time rests on. Each follows the time, after a comma. */
export const TIME_BASES: Record<PlannedTime["basis"], string> = {
  measured: "at the speed of these models' recent calls",
  partly: `at the speed of recent calls where a model has made some, and otherwise if ${ASSUMED}`,
  assumed: `if ${ASSUMED}`,
};

/** The time of several runs that share their workers, or follow one another. Null when that of one is unknown. */
export function sumTimes(times: readonly (PlannedTime | null | undefined)[]): PlannedTime | null {
  const known = times.filter((time) => !!time);
  const [first] = known;
  if (!first || known.length < times.length) return null;
  return {
    typicalMs: known.reduce((sum, { typicalMs }) => sum + typicalMs, 0),
    mostMs: known.reduce((sum, { mostMs }) => sum + mostMs, 0),
    basis: known.every(({ basis }) => basis === first.basis) ? first.basis : "partly",
  };
}

/** The typical time, the greatest, and what they rest on. */
export function describeTime({ typicalMs, mostMs, basis }: PlannedTime): string {
  const [typical, most] = [roughTime(typicalMs), roughTime(mostMs)];
  const longest = most === typical ? "" : ` (${most} with every call that it may make)`;
  return `about ${typical}${longest}, ${TIME_BASES[basis]}`;
}

/** The cost and the time of drafting, as sentences. `unknown` says why there is no cost. */
export function describeDrafting(
  { mostCostUsd, typicalCostUsd, typicalMs, pricesDate }: MostSpent,
  unknown: string,
): string {
  const cost =
    mostCostUsd === null
      ? unknown
      : `It typically costs ${dollars(typicalCostUsd)}, and ${dollars(mostCostUsd)} at most${atBuiltInPrices(pricesDate)}.`;
  return `${cost} It takes about ${roughTime(typicalMs)}, ${TIME_BASES.assumed}.`;
}
