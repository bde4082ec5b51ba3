import { type NewLimits, type RunCases, withLimits } from "@whetstone/core";
import type { Db, Run, RunStatus, Tx } from "@whetstone/db";

import type { Actor } from "../access/roles";
import { recordAudit } from "../audit/record";
import { heldByBatch } from "../batches/unfinished";
import { ConflictError } from "../errors";
import { loadRunCases } from "../workflow/load";
import { lockWorkspace } from "../workspace/lock";
import { continueRun } from "./continue";
import { type FoundRun, findRun, rowsOf } from "./find";
import { plannedColumns } from "./stored";

export type ResumeInput = NewLimits & { runNumber: number };

type Queued = Pick<Run, "id" | "number">;

const STOPPED: readonly RunStatus[] = ["paused", "failed", "cancelled"];

export const changesLimits = ({ maxCalls, maxCostUsd, timeoutMs }: NewLimits): boolean =>
  (maxCalls ?? maxCostUsd ?? timeoutMs) !== undefined;

async function queueAgain(tx: Tx, run: FoundRun, cases: RunCases | null, limits: NewLimits): Promise<Queued> {
  if (!STOPPED.includes(run.status)) {
    throw new ConflictError(
      `Run ${run.number} is already running, so there is nothing to resume. Reload the page to see where it stands.`,
    );
  }
  const changes = cases && {
    ...plannedColumns(run, withLimits({ ...run, config: run.state.config, cases }, limits)),
    // A cancelled step that is still running would write the old limits back, so take away its lease.
    ...{ fence: run.fence + 1, leaseUntil: null },
  };
  return tx.run.update({
    where: { id: run.id },
    data: {
      ...{ status: "queued", haltReason: null, haltLimit: null, finishedAt: null },
      ...{ stepErrors: 0, scheduledAt: new Date(), ...changes },
    },
    select: { id: true, number: true },
  });
}

/** The limits that differ from the run's, for the audit log. */
function changed({ config }: FoundRun, limits: NewLimits): NewLimits {
  const given = Object.entries(limits) as [keyof NewLimits, number | undefined][];
  return Object.fromEntries(given.filter(([name, value]) => value !== undefined && value !== config[name]));
}

/**
 * Queues a stopped run again, or the continuation of a finished run. It does not start until it is
 * sent to the scheduler.
 */
export async function queueResume(db: Db, actor: Actor, input: ResumeInput): Promise<Queued> {
  const { runNumber, ...limits } = input;
  const found = await findRun(db, actor, runNumber);
  const loadCases = (): Promise<RunCases> => loadRunCases(db, rowsOf(found), found.datasetVersionId);
  // New limits mean a new plan, which is made from the cases. They never change, so they are read before any lock.
  const cases = changesLimits(limits) || found.status === "done" ? await loadCases() : null;
  return db.$transaction(async (tx) => {
    await lockWorkspace(tx, actor.workspaceId);
    await tx.$executeRaw`SELECT FROM "Run" WHERE id = ${found.id} FOR NO KEY UPDATE`;
    const held = await heldByBatch(tx, actor.workspaceId, [found.id]);
    if (held) {
      throw new ConflictError(
        `Run ${runNumber} is part of batch ${held.batchNumber}, which gives what the run left of the budget to its other runs. Resume it once the batch has finished.`,
      );
    }
    const run = await findRun(tx, actor, runNumber);
    const { id, number } =
      run.status === "done" && cases
        ? await continueRun(tx, actor, run, cases, limits)
        : await queueAgain(tx, run, cases, limits);
    const details = {
      number: runNumber,
      ...changed(run, limits),
      ...(id !== run.id && { continuedAs: number }),
    };
    await recordAudit(tx, actor, { action: "run.resume", targetId: run.id, details });
    return { id, number };
  });
}
