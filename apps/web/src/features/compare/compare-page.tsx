"use client";

import { useQueries } from "@tanstack/react-query";
import { Columns3 } from "lucide-react";
import type { ReactNode } from "react";

import { Card } from "@/components/card";
import { EmptyState } from "@/components/empty-state";
import { Notice } from "@/components/notice";
import { QueryState } from "@/components/query-state";
import { MOST_COMPARED, useTicks } from "@/features/runs/list/ticks";
import { isActive, LIST_REFRESH_MS } from "@/features/runs/status";
import { errorStatus } from "@/lib/errors";
import { useTRPC } from "@/lib/trpc";

import { CompareHeader } from "./compare-header";
import { ComparisonView } from "./comparison-view";
import { listed } from "./wording";

function LeftOut({ numbers, children }: { numbers: number[]; children: string }): ReactNode {
  if (numbers.length === 0) return null;
  const subject = numbers.length === 1 ? `Run ${numbers[0]} is` : `Runs ${listed(numbers.map(String))} are`;
  return (
    <Notice tone="warn" title={`${subject} left out.`} className="mb-4">
      {children}
    </Notice>
  );
}

export function ComparePage(): ReactNode {
  const trpc = useTRPC();
  const linked = useTicks().numbers;
  const asked = linked.slice(0, MOST_COMPARED);
  const queries = useQueries({
    queries: asked.map((runNumber) =>
      trpc.runs.get.queryOptions(
        { runNumber },
        { refetchInterval: ({ state: { data } }) => data !== undefined && isActive(data) && LIST_REFRESH_MS },
      ),
    ),
  });
  const gone = asked.filter((_, index) => errorStatus(queries[index]?.error) === 404);
  const numbers = asked.filter((number) => !gone.includes(number));
  const present = queries.filter(({ error }) => errorStatus(error) !== 404);
  const awaited = present.find(({ data }) => data === undefined);
  const notices = (
    <>
      <LeftOut numbers={gone}>There is no such run in this workspace. It may have been deleted.</LeftOut>
      <LeftOut numbers={linked.slice(MOST_COMPARED)}>At most four runs can be compared.</LeftOut>
    </>
  );
  if (numbers.length < 2) {
    return (
      <>
        <CompareHeader numbers={numbers} />
        {notices}
        <Card>
          <EmptyState icon={Columns3} title="A comparison takes two runs">
            Choose “Change runs”, then tick two to four runs.
          </EmptyState>
        </Card>
      </>
    );
  }
  return (
    <ComparisonView
      key={numbers.join()}
      numbers={numbers}
      runs={awaited ? undefined : present.flatMap(({ data }) => data ?? [])}
      pending={awaited && <QueryState query={awaited}>{() => null}</QueryState>}
      notices={notices}
    />
  );
}
