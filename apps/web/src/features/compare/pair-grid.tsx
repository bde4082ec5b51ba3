import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";

import { usePaging } from "@/components/pager";
import { GridCard } from "@/features/runs/grid/grid-card";
import { toCount } from "@/features/runs/url-values";
import { useTRPC } from "@/lib/trpc";

import type { Pair, View } from "./types";
import { nameRun } from "./wording";

function PairGrid({ run, baseline }: Omit<Pair, "claim">): ReactNode {
  const paging = usePaging(`grid${baseline.number}-${run.number}`);
  const query = useQuery(
    useTRPC().compare.grid.queryOptions(
      { runNumber: run.number, baselineRunNumber: baseline.number, cursor: toCount(paging.cursor) },
      { placeholderData: keepPreviousData, trpc: { context: { alone: true } } },
    ),
  );
  const names = { before: nameRun(baseline), after: nameRun(run) };
  return (
    <GridCard
      title={`On these cases: ${names.after} against ${names.before}`}
      {...{ query, paging, names }}
    />
  );
}

/** A grid for each finished run that can be tested against the baseline. */
export function PairGrids({ columns, baseline }: View): ReactNode {
  return columns.map(
    ({ run, claim }) =>
      claim?.obstacles.every((name) => name === "too-few") && (
        <PairGrid key={`${baseline.number} ${run.number}`} run={run} baseline={baseline} />
      ),
  );
}
