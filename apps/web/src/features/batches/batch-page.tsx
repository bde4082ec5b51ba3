"use client";

import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { dollars } from "@whetstone/core/wording";
import { Ban } from "lucide-react";
import type { ReactNode } from "react";

import { Button } from "@/components/button";
import { Card, CardBody } from "@/components/card";
import { Failure } from "@/components/failure";
import { Notice } from "@/components/notice";
import { PageHeader } from "@/components/page-header";
import { QueryState } from "@/components/query-state";
import { Stat, Stats } from "@/components/stat";
import { Time } from "@/components/time";
import { formatCount, formatNumber } from "@/lib/format";
import { useTRPC } from "@/lib/trpc";
import { useCan } from "@/lib/viewer";

import { BatchBadge } from "./badges";
import { BatchProgress } from "./batch-progress";
import { ChangesCard } from "./changes-card";
import { PartsCard } from "./parts-card";
import type { Batch } from "./types";
import { isUnfinished, refreshMs } from "./use-batches";

const TRAIL = [
  { label: "Library", href: "/library" },
  { label: "Batches", href: "/library/batches" },
];

function Totals({ batch }: { batch: Batch }): ReactNode {
  const { counts, spent, settings } = batch;
  return (
    <Card>
      <Stats>
        <Stat
          label="Measured"
          value={formatNumber(counts.measured)}
          note={`of ${formatCount(counts.all, "part")}`}
        />
        <Stat
          label="Calls"
          value={formatNumber(spent.calls)}
          note={settings.maxCalls && `of ${formatNumber(settings.maxCalls)} at most`}
        />
        <Stat
          label="Cost"
          value={spent.costUsd === null ? "Unknown" : dollars(spent.costUsd)}
          note={[
            settings.maxCostUsd && `of ${dollars(settings.maxCostUsd)} at most`,
            batch.pricesDate && spent.costUsd !== null && `at the built-in prices of ${batch.pricesDate}`,
          ]
            .filter(Boolean)
            .join(" · ")}
        />
      </Stats>
      {isUnfinished(batch) && (
        <CardBody>
          <BatchProgress batch={batch} />
        </CardBody>
      )}
    </Card>
  );
}

function Facts({ targets, scheduled, startedBy, createdAt }: Batch): ReactNode {
  return (
    <>
      {targets.join(", ")} · {scheduled ? `on the schedule of ${startedBy}` : `started by ${startedBy}`} ·{" "}
      <Time date={createdAt} />
    </>
  );
}

export function BatchPage({ number }: { number: number }): ReactNode {
  const { batches } = useTRPC();
  const client = useQueryClient();
  const input = { batchNumber: number };
  const query = useQuery(
    batches.get.queryOptions(input, { refetchInterval: ({ state }) => refreshMs(state.data) }),
  );
  const cancel = useMutation(
    batches.cancel.mutationOptions({ onSettled: () => client.invalidateQueries(batches.pathFilter()) }),
  );
  const shown = query.data;
  const actions = useCan("runs:write") && shown?.status === "running" && (
    <Button variant="danger" icon={Ban} busy={cancel.isPending} onClick={() => cancel.mutate(input)}>
      Cancel batch
    </Button>
  );
  return (
    <>
      <PageHeader
        title={`Batch ${number}`}
        breadcrumbs={TRAIL}
        badge={shown && <BatchBadge batch={shown} />}
        description={shown && <Facts {...shown} />}
        actions={actions}
      />
      <QueryState query={query}>
        {(batch) => (
          <div className="space-y-4">
            <Failure error={cancel.error} />
            {batch.stopReason && (
              <Notice tone={batch.status === "stopped" ? "bad" : "info"} title="This batch ended early.">
                {batch.stopReason}
              </Notice>
            )}
            <Totals batch={batch} />
            {batch.changes && batch.counts.measured > 0 && <ChangesCard {...batch.changes} />}
            <PartsCard parts={batch.parts} />
          </div>
        )}
      </QueryState>
    </>
  );
}
