import { type UseQueryResult, useQuery, useQueryClient } from "@tanstack/react-query";

import { type Outputs, useTRPC } from "@/lib/trpc";

const WAITING_SHOWN = 5;
const WAITING_REFRESH_MS = 30_000;

/** The reviews that wait for this person. The sidebar and Home share the one query. */
export function useWaiting(): UseQueryResult<Outputs["reviews"]["list"], { message: string }> {
  const input = { show: "waiting", limit: WAITING_SHOWN } as const;
  return useQuery(useTRPC().reviews.list.queryOptions(input, { refetchInterval: WAITING_REFRESH_MS }));
}

/**
 * Mutation options that refetch everything a review can affect. They do so after an error too, which often means that
 * the page is out of date.
 */
export function useRefresh(): { onSettled(): Promise<unknown> } {
  const { reviews, live, skills, workspace } = useTRPC();
  const client = useQueryClient();
  const filters = [reviews.pathFilter(), live.pathFilter(), skills.pathFilter(), workspace.pathFilter()];
  return { onSettled: () => Promise.all(filters.map((filter) => client.invalidateQueries(filter))) };
}
