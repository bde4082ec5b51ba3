import { type UseQueryResult, useMutation, useQuery, useQueryClient } from "@tanstack/react-query";

import { type Outputs, useTRPC } from "@/lib/trpc";

import type { DraftRequest } from "./draft-form";

const POLL_MS = 2000;

export type Drafting = {
  drafts: UseQueryResult<Outputs["cases"]["drafts"], { message: string }>;
  /** On this page or another, which may have been closed since. */
  underWay: boolean;
  /** The last request from this page, and how it ended. */
  request: DraftRequest | undefined;
  outcome: Outputs["cases"]["draft"] | undefined;
  error: { message: string } | null;
  start(request: DraftRequest): void;
  refresh(): Promise<void>;
};

export function useDrafting(datasetId: string): Drafting {
  const { cases } = useTRPC();
  const client = useQueryClient();
  const drafts = useQuery(
    cases.drafts.queryOptions(
      { datasetId },
      { refetchInterval: ({ state }) => state.data?.underWay && POLL_MS },
    ),
  );
  const refresh = (): Promise<void> => client.invalidateQueries(cases.drafts.queryFilter({ datasetId }));
  const draft = useMutation(cases.draft.mutationOptions({ onSettled: refresh }));
  return {
    drafts,
    underWay: draft.isPending || drafts.data?.underWay === true,
    request: draft.variables,
    outcome: draft.data,
    error: draft.error,
    start: draft.mutate,
    refresh,
  };
}
