import type { Db, Prisma, Tx } from "@whetstone/db";

import { heldByBatch } from "../batches/unfinished";
import { findReview, UNDECIDED } from "../reviews/find";
import { hashesInAnyRun } from "../reviews/run-hashes";
import { ACTIVE } from "../runs/stored";
import type { Doomed } from "./targets";

/** Why something cannot be deleted, and the review or run that stands in the way. */
export type Refusal = { message: string; cause: { kind: "review" | "run"; number: number } };

/** An approval stays on record even when a later change has voided it. */
const APPROVED = { decisions: { some: { kind: "approve" } } } as const satisfies Prisma.ReviewWhereInput;

async function firstReview(
  db: Db | Tx,
  workspaceId: string,
  where: Prisma.ReviewWhereInput,
): Promise<number | undefined> {
  const select = { number: true };
  return (await db.review.findFirst({ where: { workspaceId, ...where }, select, orderBy: { number: "asc" } }))
    ?.number;
}

/**
 * Selects the reviews of a skill that is being deleted, and those whose edits came from a run that is being deleted.
 */
function madeFrom({ kind, id }: Doomed, runIds: string[]): Prisma.ReviewWhereInput[] {
  return [{ runId: { in: runIds } }, ...(kind === "skill" ? [{ skillId: id }] : [])];
}

async function approvalRefusal(db: Db | Tx, doomed: Doomed, runIds: string[]): Promise<Refusal | null> {
  const shown = { decisions: { some: { evidence: { some: { runId: { in: runIds } } } } } };
  const number = await firstReview(db, doomed.workspaceId, {
    ...APPROVED,
    OR: [shown, ...madeFrom(doomed, runIds)],
  });
  if (number === undefined) return null;
  const message = `An approval in review ${number} relies on this ${doomed.kind}, so the ${doomed.kind} must be kept as a record.`;
  return { message, cause: { kind: "review", number } };
}

/**
 * Refuses to delete a run that an open review needs. Any run of the review's text counts, or someone could delete a bad
 * result before the decision.
 */
async function reviewRefusal(db: Db | Tx, doomed: Doomed, runIds: string[]): Promise<Refusal | null> {
  const { workspaceId, kind } = doomed;
  const versions = { some: { runs: { some: { id: { in: runIds } } } } };
  const open = await db.review.findMany({
    where: { workspaceId, status: { in: UNDECIDED }, skill: { versions } },
    select: { id: true, number: true },
  });
  const measured: string[] = [];
  for (const { id, number } of open) {
    const { text } = await hashesInAnyRun(db, await findReview(db, doomed, number));
    const where = { workspaceId, runId: { in: runIds }, hash: { in: text } };
    if ((await db.candidate.count({ where })) > 0) measured.push(id);
  }
  const number = await firstReview(db, workspaceId, {
    status: { in: UNDECIDED },
    OR: [{ id: { in: measured } }, ...madeFrom(doomed, runIds)],
  });
  if (number === undefined) return null;
  const message = `Review ${number} is still open, and needs this ${kind}. Withdraw or reject it, then delete.`;
  return { message, cause: { kind: "review", number } };
}

async function activeRefusal(
  db: Db | Tx,
  { workspaceId }: Doomed,
  runIds: string[],
): Promise<Refusal | null> {
  // After a cancel, the step that holds the lease is still writing.
  const [run] = await db.$queryRaw<{ number: number; active: boolean }[]>`
    SELECT number, status::text = ANY (${ACTIVE}::text[]) AS active FROM "Run"
    WHERE "workspaceId" = ${workspaceId} AND id = ANY (${runIds}::text[])
      AND (status::text = ANY (${ACTIVE}::text[]) OR "leaseUntil" > clock_timestamp())
    ORDER BY active DESC, number LIMIT 1`;
  if (!run) return null;
  const { number, active } = run;
  const message = active
    ? `Run ${number} has not finished. Cancel it or let it finish, then delete.`
    : `Run ${number} is still stopping. Try again in a few seconds.`;
  return { message, cause: { kind: "run", number } };
}

async function batchRefusal(db: Db | Tx, { workspaceId }: Doomed, runIds: string[]): Promise<Refusal | null> {
  const held = await heldByBatch(db, workspaceId, runIds);
  if (!held) return null;
  const message = `Run ${held.runNumber} is part of batch ${held.batchNumber}, which has not finished. Cancel the batch or let it finish, then delete.`;
  return { message, cause: { kind: "run", number: held.runNumber } };
}

/**
 * Finds why something cannot be deleted. Permanent reasons come first, so that nobody cancels a run or withdraws a
 * review for nothing.
 */
export async function findRefusal(db: Db | Tx, doomed: Doomed, runIds: string[]): Promise<Refusal | null> {
  return (
    (await approvalRefusal(db, doomed, runIds)) ??
    (await reviewRefusal(db, doomed, runIds)) ??
    (await batchRefusal(db, doomed, runIds)) ??
    (await activeRefusal(db, doomed, runIds))
  );
}
