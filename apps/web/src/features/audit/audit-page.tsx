"use client";

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Download, SearchX } from "lucide-react";
import type { ReactNode } from "react";

import { Button, ButtonLink } from "@/components/button";
import { Card } from "@/components/card";
import { EmptyState } from "@/components/empty-state";
import { Pager, usePaging } from "@/components/pager";
import { QueryState } from "@/components/query-state";
import { SettingsFrame } from "@/features/settings/settings-frame";
import { errorStatus } from "@/lib/errors";
import { useTRPC } from "@/lib/trpc";

import { AuditFilters } from "./audit-filters";
import { EventRow } from "./event-row";
import { clearFilter, useFilter } from "./use-filter";

const FORMATS = { csv: "CSV", jsonl: "JSON Lines" };

export function AuditPage(): ReactNode {
  const paging = usePaging();
  const filter = useFilter();
  const query = useQuery(
    useTRPC().audit.list.queryOptions(
      { ...filter, cursor: paging.cursor || undefined },
      { placeholderData: keepPreviousData },
    ),
  );
  const badLink = errorStatus(query.error) === 400;

  const exports = Object.entries(FORMATS).map(([format, name]) => (
    <ButtonLink
      key={format}
      download
      icon={Download}
      href={`/api/audit/export?${new URLSearchParams({ ...filter, format })}`}
    >
      Export {name}
    </ButtonLink>
  ));
  const nothing = (why: string | undefined): ReactNode => (
    <EmptyState
      icon={SearchX}
      title="No event matches"
      action={<Button onClick={clearFilter}>Show all events</Button>}
    >
      {why}
    </EmptyState>
  );
  const backwards = filter.from && filter.to && filter.from > filter.to;
  return (
    <SettingsFrame
      title="Audit log"
      description="Who changed what in this workspace, newest first."
      actions={!badLink && exports}
    >
      <Card>
        <AuditFilters {...filter} />
        {badLink ? (
          nothing(query.error?.message)
        ) : (
          <QueryState query={query}>
            {({ items, nextCursor }) =>
              items.length === 0 ? (
                nothing(backwards ? "The From date is later than the To date. Swap them." : undefined)
              ) : (
                <>
                  <ol aria-label="Events" className="divide-y">
                    {items.map((event) => (
                      <EventRow key={event.id} event={event} />
                    ))}
                  </ol>
                  <Pager paging={paging} next={nextCursor}>
                    Times and dates are in UTC. An export includes the events of every page.
                  </Pager>
                </>
              )
            }
          </QueryState>
        )}
      </Card>
    </SettingsFrame>
  );
}
