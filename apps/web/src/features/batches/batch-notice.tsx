"use client";

import { useQuery, useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useEffect, useRef } from "react";

import { ButtonLink } from "@/components/button";
import { Notice } from "@/components/notice";
import { useTRPC } from "@/lib/trpc";

import { BatchProgress } from "./batch-progress";
import type { BatchHeading } from "./types";
import { isUnfinished, useBatches } from "./use-batches";
import { batchPath, describeMeasured } from "./wording";

const MOST_NAMED = 3;

function Latest({ batch }: { batch: BatchHeading }): ReactNode {
  const { number, status, counts, changes, stopReason } = batch;
  const action = (
    <ButtonLink size="sm" href={batchPath(number)}>
      Open batch {number}
    </ButtonLink>
  );
  if (isUnfinished(batch)) {
    return (
      <Notice title={`Batch ${number} is ${status}.`} action={action}>
        {describeMeasured(batch)}.
        <div className="mt-1.5 mb-1">
          <BatchProgress batch={batch} />
        </div>
      </Notice>
    );
  }
  const worse = [...new Set(changes?.worse.map(({ label }) => label))];
  const more = worse.length > MOST_NAMED ? ` and ${worse.length - MOST_NAMED} more` : "";
  const shortfall = counts.measured < counts.all && `${describeMeasured(batch)}. ${stopReason ?? ""}`;
  if (worse.length > 0) {
    return (
      <Notice tone="warn" title={`Worse in batch ${number}:`} action={action}>
        {worse.slice(0, MOST_NAMED).join(", ") + more}. {shortfall}
      </Notice>
    );
  }
  if (!shortfall || status === "cancelled") return null;
  return (
    <Notice tone="warn" title={`Batch ${number} did not measure everything.`} action={action}>
      {shortfall}
    </Notice>
  );
}

/** The news of the latest batch and of the schedule, for the Library page. It refreshes that page as runs end. */
export function BatchNotice(): ReactNode {
  const trpc = useTRPC();
  const client = useQueryClient();
  const list = useBatches({ limit: 1 }).data;
  const latest = list?.items[0];
  const missed = useQuery(trpc.batches.schedule.queryOptions()).data?.missed;

  const progress = list && `${latest?.number} ${latest?.counts.measured}`;
  const shown = useRef(progress);
  useEffect(() => {
    // The first news comes together with the rest of the page, which is then fresh already.
    if (shown.current && shown.current !== progress) void client.invalidateQueries(trpc.library.pathFilter());
    shown.current = progress;
  }, [progress, client, trpc]);

  const toSchedule = (
    <ButtonLink size="sm" href="/library/batches">
      Open the schedule
    </ButtonLink>
  );
  return (
    <div className="*:mb-4">
      {latest && <Latest batch={latest} />}
      {missed && (
        <Notice tone="warn" title="The last scheduled batch did not start." action={toSchedule}>
          {missed.reason}
        </Notice>
      )}
    </div>
  );
}
