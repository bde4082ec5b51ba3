import type { Plan } from "@whetstone/core";
import { pricesDate } from "@whetstone/core/wording";
import type { BatchStatus, Db, PartStatus, Tx } from "@whetstone/db";

import type { StoredRun } from "../runs/stored";
import { type Spent, spentByRun, sumSpent } from "./budget";
import type { Changes } from "./changes";
import {
  type BatchSettings,
  type FoundBatch,
  findBatch,
  labelOf,
  partsOf,
  readBatch,
  type Subject,
  subjectOf,
} from "./stored";

export type BatchHeading = {
  number: number;
  /** `stopping` has been cancelled or stopped, and waits for its last calls to land. */
  status: BatchStatus | "stopping";
  stopReason: string | null;
  scheduled: boolean;
  startedBy: string;
  settings: BatchSettings;
  targets: string[];
  /** How many parts have each status. The skills that had nothing to measure are not counted. */
  counts: Record<PartStatus | "all", number>;
  spent: Spent;
  changes: Changes | null;
  createdAt: Date;
  finishedAt: Date | null;
};

type ShownPart = Spent & {
  position: number;
  subject: Subject;
  label: string;
  status: PartStatus;
  /** False if it had nothing to measure when the batch started. */
  planned: boolean;
  reason: string | null;
  /** Null when it has had no run, or that was deleted. */
  runNumber: number | null;
  /** Null unless it is measured. */
  score: number | null;
  optimistic: boolean;
};

export async function headingOf(db: Db | Tx, batch: FoundBatch): Promise<BatchHeading> {
  const { number, status, stopReason, scheduled, settings, targets, createdAt, finishedAt } = batch;
  const parts = await db.batchPart.findMany({
    where: { ...partsOf(batch), planned: true },
    select: { status: true, runId: true, calls: true, costUsd: true },
  });
  const counts = {
    all: parts.length,
    waiting: 0,
    running: 0,
    measured: 0,
    failed: 0,
    overBudget: 0,
    leftOut: 0,
  };
  for (const part of parts) counts[part.status] += 1;
  const runId = parts.find((part) => part.status === "running")?.runId;
  const soFar = runId ? [await spentByRun(db, batch.workspaceId, runId)] : [];
  return {
    ...{ number, stopReason, scheduled, settings, targets, counts, createdAt, finishedAt },
    status: finishedAt === null && status !== "running" ? "stopping" : status,
    startedBy: batch.owner.name,
    spent: sumSpent([...parts, ...soFar]),
    changes: batch.changes as Changes | null,
  };
}

/** The newest first. `cursor` is the number of the last batch on the page before. */
export async function listBatches(
  db: Db,
  workspaceId: string,
  { cursor, limit }: { cursor?: number | undefined; limit: number },
): Promise<{ items: BatchHeading[]; nextCursor: number | null }> {
  const rows = await db.batch.findMany({
    where: { workspaceId, number: { lt: cursor } },
    orderBy: { number: "desc" },
    take: limit + 1,
  });
  const items: BatchHeading[] = [];
  for (const row of rows.slice(0, limit)) items.push(await headingOf(db, readBatch(row)));
  return { items, nextCursor: rows.length > limit ? (items.at(-1)?.number ?? null) : null };
}

export async function getBatch(
  db: Db,
  workspaceId: string,
  number: number,
): Promise<BatchHeading & { parts: ShownPart[]; pricesDate: string | null }> {
  const batch = await findBatch(db, workspaceId, number);
  const rows = await db.batchPart.findMany({
    where: partsOf(batch),
    orderBy: { position: "asc" },
    include: { run: { select: { number: true, scoreMean: true, plan: true } } },
  });
  const parts = rows.map((part): ShownPart => {
    const { position, status, planned, reason, calls, costUsd, run } = part;
    const subject = subjectOf(part);
    return {
      ...{ position, subject, label: labelOf(subject), status, planned, reason, calls, costUsd },
      runNumber: run?.number ?? null,
      score: status === "measured" && run ? run.scoreMean : null,
      optimistic: subject.kind === "task" && (run?.plan as Plan | undefined)?.optimistic === true,
    };
  });
  const dates = rows.map(({ run }) =>
    pricesDate((run?.plan as StoredRun["plan"] | undefined)?.cost.prices ?? {}),
  );
  return { ...(await headingOf(db, batch)), parts, pricesDate: dates.findLast(Boolean) ?? null };
}
