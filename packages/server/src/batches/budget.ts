import { InputError } from "@whetstone/core";
import { counted, dollars, type Prices, whyUnreliable } from "@whetstone/core/wording";
import type { Db, Tx } from "@whetstone/db";

import { IS_CALL } from "../runs/counted-calls";
import type { Estimate } from "./plan-part";
import type { BatchSettings } from "./stored";

/** What has been taken from a budget. The cost is null when a price is unknown. */
export type Spent = { calls: number; costUsd: number | null };

export type Limits = Pick<BatchSettings, "maxCalls" | "maxCostUsd">;

function sumUsd(costs: readonly (number | null)[]): number | null {
  return costs.reduce<number | null>((sum, usd) => (sum === null || usd === null ? null : sum + usd), 0);
}

export const sumSpent = (parts: readonly Spent[]): Spent => ({
  calls: parts.reduce((sum, { calls }) => sum + calls, 0),
  costUsd: sumUsd(parts.map(({ costUsd }) => costUsd)),
});

/**
 * All that a run may have been billed for, counted as its own limits count it. Lost requests are included. Once no step
 * holds the run, so are those that a dead server left in flight.
 */
export async function spentByRun(db: Db | Tx, workspaceId: string, runId: string): Promise<Spent> {
  const [spent] = await db.$queryRaw<Spent[]>`
    SELECT r."callsLost" + count(c.key)::int AS calls,
      CASE WHEN bool_or(c.status = 'answered' AND c."costUsd" IS NULL AND r.config->>'maxCostUsd' IS NULL) THEN NULL
        ELSE r."lostUsd" + coalesce(sum(coalesce(c."costUsd", c."reservedUsd")) FILTER (WHERE c.status = 'answered'
          OR (c.status = 'started' AND c."inFlight" AND NOT coalesce(r."leaseUntil" > clock_timestamp(), false))), 0)
      END AS "costUsd"
    FROM "Run" r LEFT JOIN "Call" c ON c."runId" = r.id AND ${IS_CALL}
    WHERE r."workspaceId" = ${workspaceId} AND r.id = ${runId} GROUP BY r.id`;
  return spent ?? { calls: 0, costUsd: 0 };
}

export function assertPriced({ maxCostUsd }: Limits, [unpriced]: readonly string[], prices: Prices): void {
  if (maxCostUsd === undefined) return;
  const [unreliable] = Object.entries(prices).flatMap(([name, price]) => whyUnreliable(name, price) ?? []);
  if (unreliable) throw new InputError(unreliable);
  if (unpriced === undefined) return;
  throw new InputError(
    `A spending limit needs the price of every model, and that of ${unpriced} is unknown. Give its price in Settings, or limit the calls instead.`,
  );
}

/** What the batch's limits leave for its next run. */
export function limitsLeft({ maxCalls, maxCostUsd }: Limits, { calls, costUsd }: Spent): Limits {
  return {
    maxCalls: maxCalls && Math.max(0, maxCalls - calls),
    maxCostUsd: maxCostUsd && Math.max(0, maxCostUsd - (costUsd ?? maxCostUsd)),
  };
}

/**
 * Why a part should not start on what is left, or null. A run that is cut short wastes what it spent. The first run of a
 * batch has the whole budget, so it is tried even if its typical cost is higher: that figure is only an estimate.
 */
export function whyOverBudget(estimate: Estimate, limits: Limits, spent: Spent): string | null {
  const { typicalCalls, typicalUsd } = estimate;
  const { maxCalls, maxCostUsd } = limitsLeft(limits, spent);
  if (maxCalls !== undefined && typicalCalls > maxCalls) {
    const takes = `It takes about ${counted(typicalCalls, "call")}`;
    return typicalCalls > (limits.maxCalls ?? 0)
      ? `${takes}, which is more than the whole budget. Raise the call budget.`
      : `${takes}, and the budget has ${maxCalls.toLocaleString("en-US")} left.`;
  }
  if (maxCostUsd === undefined || spent.calls === 0) return null;
  if (maxCostUsd === 0) return "The spending limit is used up.";
  if ((typicalUsd ?? 0) <= maxCostUsd) return null;
  return `It costs about ${dollars(typicalUsd)}, and the spending limit has ${dollars(maxCostUsd)} left.`;
}
