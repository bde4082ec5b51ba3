import { type UseQueryResult, useQuery, useQueryClient } from "@tanstack/react-query";
import { useEffect, useRef } from "react";

import { useTRPC } from "@/lib/trpc";

import { isActive, LIST_REFRESH_MS } from "../status";
import type { Run } from "../types";

const REFRESH_MS = 1000;

/** The run, kept current while it is going. Its cases and calls are read again whenever it moves on. */
export function useRun(runNumber: number): UseQueryResult<Run, { message: string }> {
  const { runs, episodes } = useTRPC();
  const client = useQueryClient();
  const query = useQuery(
    runs.get.queryOptions(
      { runNumber },
      {
        // A cancel shows at once, but the step that it stops may still save calls, or a whole epoch.
        refetchInterval: ({ state: { data } }) =>
          data && (isActive(data) || data.windingDown) ? REFRESH_MS : false,
      },
    ),
  );

  const run = query.data;
  const moment = run && JSON.stringify([run.status, run.epochs.length, isActive(run) || run.usage]);
  const seen = useRef(moment);
  useEffect(() => {
    const moved = seen.current !== undefined && seen.current !== moment;
    seen.current = moment;
    if (!moved) return;
    for (const { pathFilter } of [
      runs.comparison,
      runs.cautions,
      runs.cases,
      runs.queries,
      runs.calls,
      runs.callDetail,
      episodes.get,
      episodes.summary,
    ]) {
      // Cancel the requests in flight first, since their responses may predate the run's progress.
      void client.cancelQueries(pathFilter()).then(() => client.invalidateQueries(pathFilter()));
    }
  }, [moment, runs, episodes, client]);
  return query;
}

/** The `refetchInterval` of a list that grows during an epoch. */
export function whileActive(run: Run): number | false {
  return isActive(run) && LIST_REFRESH_MS;
}
