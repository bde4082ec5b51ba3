"use client";

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";

import { Card, CardBody, CardHeader } from "@/components/card";
import { Pager, usePaging } from "@/components/pager";
import { QueryState } from "@/components/query-state";
import { Filter, FilterBar } from "@/features/runs/filter";
import { useTRPC } from "@/lib/trpc";
import { setUrlState, useUrlState } from "@/lib/use-url-state";

import { DeliveryRow, STATUSES } from "./delivery-row";
import { type Delivery, POLL_MS, type Webhook } from "./use-webhooks";

const STATUS_NAMES = Object.keys(STATUSES) as Delivery["status"][];

export function DeliveriesCard({ webhooks }: { webhooks: Webhook[] }): ReactNode {
  const paging = usePaging();
  const [[askedWebhook], [askedStatus]] = [useUrlState("webhook"), useUrlState("status")];
  const webhookId = webhooks.find(({ id }) => id === askedWebhook)?.id;
  const status = STATUS_NAMES.find((name) => name === askedStatus);
  const deliveries = useQuery(
    useTRPC().webhooks.deliveries.queryOptions(
      { webhookId, status, cursor: Number(paging.cursor) || undefined, limit: 20 },
      { refetchInterval: POLL_MS, placeholderData: keepPreviousData },
    ),
  );
  return (
    <Card role="region" aria-label="Deliveries">
      <CardHeader title="Deliveries" note="of the last 30 days" />
      <FilterBar>
        <Filter
          label="Webhook"
          all="All webhooks"
          options={webhooks.map(({ id, name }) => [id, name])}
          value={webhookId}
          onChange={(webhook) => setUrlState({ webhook, after: null })}
        />
        <Filter
          label="Status"
          all="Any status"
          options={STATUS_NAMES.map((name) => [name, STATUSES[name].word])}
          value={status}
          onChange={(chosen) => setUrlState({ status: chosen, after: null })}
        />
      </FilterBar>
      <QueryState query={deliveries}>
        {({ items, nextCursor }) => (
          <>
            {items.length === 0 ? (
              <CardBody className="text-text-3">
                {webhookId || status
                  ? "No delivery matches."
                  : "Nothing has been sent yet. Choose Test to try a webhook."}
              </CardBody>
            ) : (
              <ul className="divide-y">
                {items.map((delivery) => (
                  <DeliveryRow key={delivery.id} delivery={delivery} />
                ))}
              </ul>
            )}
            <Pager paging={paging} next={nextCursor} />
          </>
        )}
      </QueryState>
    </Card>
  );
}
