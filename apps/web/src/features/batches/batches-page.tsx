"use client";

import { dollars } from "@whetstone/core/wording";
import { ArrowDown, Ruler } from "lucide-react";
import type { ReactNode } from "react";

import { Badge } from "@/components/badge";
import { Card } from "@/components/card";
import { EmptyState } from "@/components/empty-state";
import { Link } from "@/components/link";
import { PageHeader } from "@/components/page-header";
import { Pager, usePaging } from "@/components/pager";
import { QueryState } from "@/components/query-state";
import { Table, TableBody, TableHead, Td, Th, Tr } from "@/components/table";
import { Time } from "@/components/time";
import { toCount } from "@/features/runs/url-values";
import { formatNumber } from "@/lib/format";

import { BatchBadge } from "./badges";
import { MeasureAll } from "./measure-all";
import { ScheduleCard } from "./schedule-card";
import type { BatchHeading } from "./types";
import { useBatches } from "./use-batches";
import { batchPath, describeMeasured } from "./wording";

const PAGE_SIZE = 20;

function Changes({ changes }: BatchHeading): ReactNode {
  if (changes === null) return null;
  if (changes.worse.length > 0) {
    return (
      <Badge tone="bad" icon={ArrowDown}>
        {changes.worse.length} worse
      </Badge>
    );
  }
  return (
    <span className="text-text-3">{changes.compared > 0 ? "Nothing found worse" : "Nothing to compare"}</span>
  );
}

function BatchRow({ batch }: { batch: BatchHeading }): ReactNode {
  return (
    <Tr className="whitespace-nowrap">
      <Td className="py-2.5">
        <Link href={batchPath(batch.number)} className="link font-medium">
          Batch {batch.number}
        </Link>
        <span className="block text-sm text-text-3">
          <Time date={batch.createdAt} />
        </span>
      </Td>
      <Td>
        <BatchBadge batch={batch} />
        <span className="block text-sm text-text-3">{describeMeasured(batch)}</span>
      </Td>
      <Td>
        <Changes {...batch} />
      </Td>
      <Td className="w-1/3 min-w-36 max-w-0 max-md:hidden">
        <span className="block truncate">{batch.targets.join(", ")}</span>
        <span className="block truncate text-sm text-text-3">
          {batch.scheduled ? "On schedule" : batch.startedBy}
        </span>
      </Td>
      <Td numeric>{formatNumber(batch.spent.calls)}</Td>
      <Td numeric>{dollars(batch.spent.costUsd)}</Td>
    </Tr>
  );
}

function BatchesTable({ batches }: { batches: BatchHeading[] }): ReactNode {
  if (batches.length === 0) {
    return (
      <EmptyState icon={Ruler} title="No batches yet">
        Measure all measures every live skill under one budget. Each batch is kept here.
      </EmptyState>
    );
  }
  return (
    <Table label="Batches">
      <TableHead>
        <Th>Batch</Th>
        <Th>Result</Th>
        <Th>Since last measured</Th>
        <Th className="max-md:hidden">Target and started by</Th>
        <Th numeric>Calls</Th>
        <Th numeric>Cost</Th>
      </TableHead>
      <TableBody>
        {batches.map((batch) => (
          <BatchRow key={batch.number} batch={batch} />
        ))}
      </TableBody>
    </Table>
  );
}

export function BatchesPage(): ReactNode {
  const paging = usePaging();
  const query = useBatches({ limit: PAGE_SIZE, cursor: toCount(paging.cursor) });
  return (
    <>
      <PageHeader
        title="Batches"
        breadcrumbs={[{ label: "Library", href: "/library" }]}
        description="Each batch measures the whole library under one budget."
        actions={<MeasureAll />}
      />
      <div className="space-y-4">
        <ScheduleCard />
        <Card>
          <QueryState query={query}>
            {({ items, nextCursor }) => (
              <>
                <BatchesTable batches={items} />
                <Pager paging={paging} next={nextCursor} />
              </>
            )}
          </QueryState>
        </Card>
      </div>
    </>
  );
}
