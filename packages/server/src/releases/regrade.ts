import { setImmediate } from "node:timers/promises";

import { type Ports, type RunState, type StepResult, step } from "@whetstone/core";
import { finishUpgrade, regrader, type UngradedTrial } from "@whetstone/core/upgrade";
import { type Db, Prisma } from "@whetstone/db";

import { wholePass } from "../planner";
import type { Lease } from "../workflow/lease";
import type { Storage } from "../workflow/storage";

/** After grading this many answers, the step lets pages, the heartbeat and the journal's writes have a turn. */
const TRIALS_IN_A_TURN = 100;

function readUngraded(db: Db, { runId, workspaceId }: Lease): Promise<UngradedTrial[]> {
  return wholePass(
    db,
    Prisma.sql`
    SELECT DISTINCT ON ("callKey") "documentsHash", "caseId", model, repeat, epoch, "callKey" FROM "EarlierTrial" e
    WHERE "workspaceId" = ${workspaceId} AND "runId" = ${runId}
      AND NOT EXISTS (SELECT FROM "Trial" t WHERE t."runId" = ${runId} AND t."callKey" = e."callKey")`,
  );
}

/**
 * Takes a run's next step. For a run that has just moved to the current grading rules, that step grades its stored
 * answers again. Each grade is saved as it is made, so an interruption loses none.
 */
export async function stepOrRegrade(
  storage: Storage,
  lease: Lease,
  state: RunState,
  ports: Ports,
): Promise<StepResult> {
  if (state.upgrade?.regraded !== false) return step(state, ports);
  const regrade = regrader(state, ports);
  for (const [index, trial] of (await storage((db) => readUngraded(db, lease))).entries()) {
    await regrade(trial);
    if ((index + 1) % TRIALS_IN_A_TURN > 0) continue;
    await setImmediate();
    if (ports.signal.aborted || ports.shouldYield?.()) return { kind: "interrupted" };
  }
  return finishUpgrade(state, ports);
}
