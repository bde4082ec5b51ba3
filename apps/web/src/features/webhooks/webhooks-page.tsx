"use client";

import { useQuery } from "@tanstack/react-query";
import { Lock, Plus, Webhook } from "lucide-react";
import { type ReactNode, useState } from "react";

import { Button } from "@/components/button";
import { Card, CardFooter } from "@/components/card";
import { EmptyState } from "@/components/empty-state";
import { QueryState } from "@/components/query-state";
import { SettingsFrame } from "@/features/settings/settings-frame";
import { useTRPC } from "@/lib/trpc";
import { useCan } from "@/lib/viewer";

import { DeliveriesCard } from "./deliveries-card";
import { POLL_MS } from "./use-webhooks";
import { WebhookDialog } from "./webhook-dialog";
import { WebhookRow } from "./webhook-row";

function Webhooks(): ReactNode {
  const list = useQuery(useTRPC().webhooks.list.queryOptions(undefined, { refetchInterval: POLL_MS }));
  return (
    <QueryState query={list}>
      {({ items, guessedOrigin }) => (
        <div className="space-y-4">
          <Card>
            {items.length === 0 ? (
              <EmptyState icon={Webhook} title="No webhooks yet">
                Hear in Slack when a review is waiting or a run has ended, or have your own service told when
                a new version goes live.
              </EmptyState>
            ) : (
              <ul aria-label="Webhooks" className="divide-y">
                {items.map((webhook) => (
                  <WebhookRow key={webhook.id} webhook={webhook} />
                ))}
              </ul>
            )}
            <CardFooter className="wrap-anywhere">
              Addresses and signing secrets are stored encrypted and never shown again.
              {guessedOrigin &&
                ` Links in messages lead to ${guessedOrigin}. If people open Whetstone elsewhere, set WHETSTONE_URL on the server.`}
            </CardFooter>
          </Card>
          {items.length > 0 && <DeliveriesCard webhooks={items} />}
        </div>
      )}
    </QueryState>
  );
}

export function WebhooksPage(): ReactNode {
  const isAdmin = useCan("webhooks:write");
  const [adding, setAdding] = useState(false);

  const add = (
    <Button variant="primary" icon={Plus} onClick={() => setAdding(true)}>
      Add webhook
    </Button>
  );
  return (
    <SettingsFrame
      title="Webhooks"
      description="Where this workspace sends news of its reviews, runs and live versions."
      actions={isAdmin && add}
    >
      {isAdmin ? (
        <Webhooks />
      ) : (
        <Card>
          <EmptyState icon={Lock} title="Only an admin can see the webhooks">
            To hear of reviews and runs in Slack or in your own service, ask an admin of this workspace.
          </EmptyState>
        </Card>
      )}
      {adding && <WebhookDialog onClose={() => setAdding(false)} />}
    </SettingsFrame>
  );
}
