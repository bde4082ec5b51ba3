import { counted } from "@whetstone/core/wording";
import type { Batch, Tx } from "@whetstone/db";

import type { Changes } from "../../batches/changes";
import { type BatchHeading, headingOf } from "../../batches/queries";
import { findBatch } from "../../batches/stored";
import { announce } from "../announce";
import type { News } from "../message";

/** How many falls a message spells out. A signed payload's `worse` has them all. */
const MOST_FALLS = 8;

function describeEnded(batch: BatchHeading): News {
  const { number, status, stopReason, scheduled, counts, changes } = batch;
  const ending = status === "done" ? "finished" : `was ${status}`;
  const worse = changes?.worse.length ?? null;
  return {
    title: `Batch ${number} ${ending}`,
    lines: [
      `${counts.measured.toLocaleString("en-US")} of ${counted(counts.all, "part")} measured.`,
      stopReason ?? "",
      worse ? `${counted(worse, "measurement")} got worse.` : "",
    ],
    path: `/library/batches/${number}`,
    facts: {
      batch: { number, scheduled },
      ...{ status, reason: stopReason, parts: counts.all, measured: counts.measured, worse_count: worse },
    },
  };
}

function describeWorse({ number, scheduled }: Pick<Batch, "number" | "scheduled">, { worse }: Changes): News {
  const unlisted = worse.length - MOST_FALLS;
  return {
    title: `Batch ${number} found ${counted(worse.length, "measurement")} that got worse`,
    lines: [
      ...worse
        .slice(0, MOST_FALLS)
        .map(({ label, sinceBatch, detail }) => `${label} is worse than in batch ${sinceBatch}. ${detail}`),
      unlisted > 0 ? `The batch's page lists ${unlisted.toLocaleString("en-US")} more.` : "",
    ],
    path: `/library/batches/${number}`,
    facts: {
      batch: { number, scheduled },
      worse: worse.map(({ kind, label, detail, sinceBatch, runNumber, baselineRunNumber }) => ({
        ...{ kind, label, detail },
        ...{ since_batch: sinceBatch, run: runNumber, baseline_run: baselineRunNumber },
      })),
    },
  };
}

/**
 * Call it once the batch's end is written. A fall is announced for a batch that a person started too: the next scheduled
 * batch is compared with that one, so it would not find the fall again.
 */
export async function announceBatchEnded(tx: Tx, workspaceId: string, number: number): Promise<void> {
  const batch = await findBatch(tx, workspaceId, number);
  await announce(tx, workspaceId, "batch.ended", async () => describeEnded(await headingOf(tx, batch)));
  const changes = batch.changes as Changes | null;
  if (changes?.worse.length)
    await announce(tx, workspaceId, "batch.worse", () => describeWorse(batch, changes));
}

export function announceBatchMissed(tx: Tx, workspaceId: string, reason: string): Promise<void> {
  return announce(tx, workspaceId, "batch.missed", () => ({
    title: "A scheduled batch could not start",
    lines: [reason],
    path: "/library/batches",
    facts: { reason },
  }));
}
