import { type Advance, type Limit, opensSealed, type StepResult } from "@whetstone/core";
import type { Db, Tx } from "@whetstone/db";

import { faultCause, isDiskFull } from "../fault-cause";
import { ACTIVE, stateColumns } from "../runs/stored";
import { announceRunFinished, announceRunHalted, type Halt } from "../webhooks/events/runs";
import { type Lease, releaseLease } from "./lease";

const MOST_STEP_ERRORS = 5;

async function saveAdvance(tx: Tx, { runId, workspaceId }: Lease, advance: Advance): Promise<void> {
  const { state, record, candidates } = advance;
  if (record) await tx.epoch.create({ data: { runId, workspaceId, number: record.epoch, record } });
  await tx.candidate.createMany({
    data: candidates.map((candidate) => ({ ...candidate, runId, workspaceId, epoch: state.epoch })),
  });
  const ending = state.phase === "done" ? { status: "done" as const, finishedAt: new Date() } : {};
  // Record the opening before the first sealed call, so that it counts even if the verdict is cancelled.
  const opening = opensSealed(state) ? { openedSealed: true } : {};
  await tx.run.update({
    where: { id: runId },
    data: { ...stateColumns(state), ...ending, ...opening, stepErrors: 0 },
  });
  if (state.phase === "done") await announceRunFinished(tx, { id: runId, workspaceId });
}

async function halt(
  tx: Tx,
  { runId, workspaceId }: Lease,
  status: Halt,
  haltReason: string,
  haltLimit: Limit | null = null,
): Promise<void> {
  await tx.run.update({
    where: { id: runId },
    data: { status, haltReason, haltLimit, finishedAt: new Date() },
  });
  await announceRunHalted(tx, { id: runId, workspaceId }, status, haltReason);
}

/** Saves a step's record and state together. An epoch that was paid for is kept even after a cancel. */
export function commitStep(db: Db, lease: Lease, result: StepResult): Promise<"more" | "done"> {
  return releaseLease(db, lease, async (tx, status) => {
    if (result.kind === "advanced") {
      await saveAdvance(tx, lease, result);
      if (result.state.phase === "done") return "done";
    } else if (result.kind !== "interrupted" && status === "running") {
      await halt(tx, lease, result.kind, result.reason, result.kind === "paused" ? result.limit : null);
      return "done";
    } else {
      await tx.run.update({ where: { id: lease.runId }, data: { stepErrors: 0 } });
    }
    return ACTIVE.includes(status) ? "more" : "done";
  });
}

/** Frees the run for a retry, and fails it once retrying has stopped helping. */
export function commitError(db: Db, lease: Lease, error: unknown): Promise<void> {
  return releaseLease(db, lease, async (tx, status) => {
    const { stepErrors } = await tx.run.update({
      where: { id: lease.runId },
      data: { stepErrors: { increment: 1 } },
      select: { stepErrors: true },
    });
    // On a full disk, each retry would pay for answers that cannot be saved.
    const isFull = isDiskFull(error);
    if ((stepErrors < MOST_STEP_ERRORS && !isFull) || status !== "running") return;
    const next = isFull
      ? "Free some space, then resume."
      : `The step was tried ${stepErrors} times, and the server's log has the details. Fix the cause, then resume.`;
    await halt(tx, lease, "failed", `${faultCause(error)} ${next}`);
  });
}
