import { type UseQueryResult, useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";

import { type Outputs, useTRPC } from "@/lib/trpc";

import { newKey } from "../new-key";
import type { DraftRequest } from "./draft-form";

const POLL_MS = 1000;

export type Drafts = Outputs["cases"]["drafts"];

export type Drafting = {
  drafts: UseQueryResult<Drafts, { message: string }>;
  /** True while a model is drafting, even if another page started it. */
  underWay: boolean;
  /** The last request that the server accepted, from any page, and how it ended. */
  last: Drafts["last"];
  /** The most recent request, which may not have reached the server. */
  request: DraftRequest | undefined;
  /** Why this page's request did not start. */
  error: { message: string } | null;
  start(request: DraftRequest, onDrafted: () => void): void;
  refresh(): Promise<void>;
};

export function useDrafting(datasetId: string): Drafting {
  const { cases } = useTRPC();
  const client = useQueryClient();
  const refresh = (): Promise<void> => client.invalidateQueries(cases.drafts.queryFilter({ datasetId }));
  const draft = useMutation(cases.draft.mutationOptions({ onSettled: refresh }));
  const drafts = useQuery(
    cases.drafts.queryOptions(
      { datasetId },
      { refetchInterval: ({ state }) => (draft.isPending || state.data?.underWay) && POLL_MS },
    ),
  );
  const last = drafts.data?.last ?? null;
  // The id of the last attempt before this page's request. Once the server reports a newer attempt, trust that report
  // rather than the mutation's reply, which may have been lost.
  const [before, setBefore] = useState<string>();
  const notTaken = !draft.isIdle && last?.id === before;
  return {
    drafts,
    underWay: (notTaken && draft.isPending) || drafts.data?.underWay === true,
    last,
    request: draft.variables ?? last?.request,
    error: notTaken ? draft.error : null,
    start(request, onDrafted) {
      setBefore(last?.id);
      draft.mutate({ ...request, attempt: newKey() }, { onSuccess: onDrafted });
    },
    refresh,
  };
}
