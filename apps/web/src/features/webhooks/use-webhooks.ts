import { useQueryClient } from "@tanstack/react-query";

import { type Outputs, useTRPC } from "@/lib/trpc";

export type Webhook = Outputs["webhooks"]["list"]["items"][number];
export type Delivery = Outputs["webhooks"]["deliveries"]["items"][number];

/** How often the page asks what has become of the deliveries. */
export const POLL_MS = 2000;

/** Returns a function that loads the webhooks and their deliveries again. */
export function useRefresh(): () => Promise<void> {
  const { webhooks } = useTRPC();
  const client = useQueryClient();
  return () => client.invalidateQueries(webhooks.pathFilter());
}
