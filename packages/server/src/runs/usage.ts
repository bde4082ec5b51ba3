import { type CallGroup, type Losses, sumUsage, type Usage } from "@whetstone/core";
import type { Db, Run } from "@whetstone/db";
import { remembered } from "../remembered";
import { IS_CALL } from "./counted-calls";
import { type FoundRun, rowsOf, stampOf } from "./find";
import { FIRST_ROUND } from "./second-round";

export function lossesOf(
  run: Pick<Run, "callsLost" | "requestsTimedOut" | "requestsDropped" | "lostUsd">,
): Losses {
  return {
    interrupted: run.callsLost,
    timedOut: run.requestsTimedOut,
    dropped: run.requestsDropped,
    usd: run.lostUsd,
  };
}

/**
 * When a server dies, the next step counts its requests in flight as lost. A run that was cancelled meanwhile has no
 * next step, so those requests are added here.
 */
async function readLosses(db: Db, run: FoundRun): Promise<Losses> {
  const isHeld = run.leaseUntil !== null && run.leaseUntil > new Date();
  if (isHeld || run.status === "done") return lossesOf(run);
  // One statement, so that a request which is being recorded as lost right now is counted only once.
  const [totals] = await db.$queryRaw<Pick<Run, "callsLost" | "lostUsd">[]>`
    SELECT r."callsLost" + count(c.key)::int AS "callsLost", r."lostUsd" + coalesce(sum(c."reservedUsd"), 0) AS "lostUsd"
    FROM "Run" r LEFT JOIN "Call" c ON c."runId" = r.id AND c.status = 'started' AND c."inFlight"
      AND NOT coalesce(r."leaseUntil" > clock_timestamp(), false)
    WHERE r."workspaceId" = ${run.workspaceId} AND r.id = ${run.id} GROUP BY r.id`;
  return lossesOf({ ...run, ...totals });
}

async function countUsage(db: Db, run: FoundRun): Promise<Usage> {
  const [groups, trials] = await Promise.all([
    db.$queryRaw<CallGroup[]>`
      SELECT role, epoch, purpose, count(*)::int AS calls, coalesce(sum("costUsd"), 0) AS cost,
        coalesce(sum("inputTokens"), 0)::float8 AS input, coalesce(sum("outputTokens"), 0)::float8 AS output,
        bool_and(status <> 'answered' OR ("inputTokens", "outputTokens") IS NOT NULL) AS counted,
        bool_and(status <> 'answered' OR "costUsd" IS NOT NULL) AS priced
      FROM "Call" WHERE "workspaceId" = ${run.workspaceId} AND "runId" = ${run.id} AND ${IS_CALL}
      GROUP BY role, epoch, purpose`,
    db.trial.aggregate({
      where: { ...rowsOf(run), ...FIRST_ROUND, leftOut: false },
      _count: { _all: true, score: true },
    }),
  ]);
  const judged = trials._count.score;
  return sumUsage(groups, {
    lost: await readLosses(db, run),
    trials: { judged, unjudged: trials._count._all - judged },
  });
}

export function usageOf(db: Db, run: FoundRun): Promise<Usage> {
  return remembered(stampOf(run), ["usage", run.id], () => countUsage(db, run));
}
