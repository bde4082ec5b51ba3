import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";

import { usePaging } from "@/components/pager";
import { QueryState } from "@/components/query-state";
import { Skeleton } from "@/components/skeleton";
import { isActive, LIST_REFRESH_MS } from "@/features/runs/status";
import type { Run } from "@/features/runs/types";
import { useTRPC } from "@/lib/trpc";
import { useUrlState } from "@/lib/use-url-state";
import { CasesCard, useFilter } from "./cases-card";
import { CompareHeader } from "./compare-header";
import { CurvesCards } from "./curves-cards";
import { DiffCard } from "./diff-card";
import { PairGrids } from "./pair-grid";
import { SummaryCard } from "./summary-card";
import type { Comparison, View } from "./types";

const PAGE_CASES = 25;

/**
 * Takes the baseline from the server's response, not the URL, so that figures never appear under the wrong baseline.
 */
function viewOf(runs: Run[], { claims }: Comparison): View | undefined {
  const columns = runs.map((run, series) => ({
    run,
    series,
    claim: claims.find(({ runNumber }) => runNumber === run.number) ?? null,
  }));
  const baseline = columns.find(({ claim }) => claim === null)?.run;
  return baseline && { columns, baseline };
}

function needsRefresh(runs: Run[], comparison: Comparison | undefined): boolean {
  const behind = comparison?.claims.some(({ obstacles }) => obstacles.includes("unfinished")) ?? false;
  return runs.some(isActive) || (behind && runs.every(({ status }) => status === "done"));
}

type ComparisonViewProps = {
  numbers: number[];
  /** Undefined until every run has loaded. Until then, `pending` is shown in place of the page. */
  runs: Run[] | undefined;
  pending: ReactNode;
  notices: ReactNode;
};

export function ComparisonView({ numbers, runs, pending, notices }: ComparisonViewProps): ReactNode {
  const asked = Number(useUrlState("baseline")[0]);
  const input = {
    runNumbers: numbers.toSorted((a, b) => Number(b === asked) - Number(a === asked)),
    show: useFilter(),
    cursor: usePaging().cursor || undefined,
    limit: PAGE_CASES,
  };
  const query = useQuery(
    useTRPC().compare.get.queryOptions(input, {
      placeholderData: keepPreviousData,
      refetchInterval: ({ state }) => runs !== undefined && needsRefresh(runs, state.data) && LIST_REFRESH_MS,
    }),
  );
  const view = runs && query.data && viewOf(runs, query.data);
  return (
    <>
      <CompareHeader numbers={numbers} view={view} />
      {notices}
      {runs ? (
        <QueryState query={query}>
          {(comparison) =>
            view ? (
              <div className="space-y-4">
                <SummaryCard {...view} />
                <PairGrids {...view} />
                <CurvesCards {...view} />
                <DiffCard {...view} />
                <CasesCard {...comparison} columns={view.columns} updating={query.isPlaceholderData} />
              </div>
            ) : (
              <Skeleton />
            )
          }
        </QueryState>
      ) : (
        pending
      )}
    </>
  );
}
