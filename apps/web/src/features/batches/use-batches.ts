import { type UseQueryResult, useQuery } from "@tanstack/react-query";

import { type Outputs, useTRPC } from "@/lib/trpc";

import type { BatchHeading } from "./types";

const ACTIVE_MS = 1500;
/** A schedule or a colleague may start a batch at any time. */
const IDLE_MS = 30_000;

export const isUnfinished = (batch: BatchHeading | undefined): boolean => batch?.finishedAt === null;

export const refreshMs = (batch: BatchHeading | undefined): number =>
  isUnfinished(batch) ? ACTIVE_MS : IDLE_MS;

type BatchList = UseQueryResult<Outputs["batches"]["list"], { message: string }>;

/** The newest first. They are refreshed often while one is running. */
export function useBatches(page: { limit: number; cursor?: number | undefined }): BatchList {
  return useQuery(
    useTRPC().batches.list.queryOptions(page, {
      refetchInterval: ({ state }) => refreshMs(state.data?.items[0]),
    }),
  );
}

export function useLatestBatch(): BatchHeading | undefined {
  return useBatches({ limit: 1 }).data?.items[0];
}
