import { type UseQueryResult, useQuery } from "@tanstack/react-query";

import { useRun } from "@/features/runs/run/use-run";
import { isActive } from "@/features/runs/status";
import { useTRPC } from "@/lib/trpc";

import type { Placed } from "./types";

const REFRESH_MS = 1000;

/** `placed` is undefined until both have loaded, and null when the run has no such episode. */
type Loaded = { query: UseQueryResult<unknown, { message: string }>; placed: Placed | null | undefined };

/** An episode and its run, kept current until the episode has a score. `query` is the one to show the state of. */
export function useEpisode(runNumber: number, key: string): Loaded {
  const ofRun = useRun(runNumber);
  const run = ofRun.data;
  const ofEpisode = useQuery(
    useTRPC().episodes.get.queryOptions(
      { runNumber, key },
      {
        refetchInterval: ({ state: { data } }) =>
          run !== undefined && isActive(run) && (data?.trial?.score ?? null) === null && REFRESH_MS,
      },
    ),
  );
  const episode = ofEpisode.data;
  return { query: run ? ofEpisode : ofRun, placed: run && episode && { run, episode } };
}
