import { counted, dollars } from "@whetstone/core/wording";

import type { BatchHeading, BatchSettings, Schedule } from "./types";

export const WEEKDAYS = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];

export const batchPath = (number: number): string => `/library/batches/${number}`;

export function describeTiming({ weekday, time, timeZone }: Schedule["timing"]): string {
  return `Every ${weekday === null ? "day" : WEEKDAYS[weekday]} at ${time} (${timeZone})`;
}

export function describeBudget({ maxCalls, maxCostUsd }: BatchSettings): string {
  const limits = [maxCalls && counted(maxCalls, "call"), maxCostUsd && dollars(maxCostUsd)];
  return limits.filter(Boolean).join(" and ");
}

export function describeMeasured({ counts }: BatchHeading): string {
  return `${counts.measured.toLocaleString("en-US")} of ${counted(counts.all, "part")} measured`;
}
