"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";

import { Card } from "@/components/card";
import { useTRPC } from "@/lib/trpc";

import type { Run } from "../types";
import { BrokenCard, FailingCard } from "./case-cards";
import { CurveCard } from "./curve-card";
import { EpochTimeline } from "./epoch-timeline";
import { RunStats } from "./run-stats";
import { RunSummary } from "./run-summary";

export function OverviewTab({ run }: { run: Run }): ReactNode {
  const { data: comparison = null } = useQuery(
    useTRPC().runs.comparison.queryOptions({ runNumber: run.number }, { enabled: run.best > 0 }),
  );
  return (
    <div className="space-y-4">
      <Card>
        <RunSummary run={run} comparison={comparison} />
        <RunStats run={run} comparison={comparison} />
      </Card>
      {run.measurement && <FailingCard run={run} />}
      {run.epochs.length > 0 && (
        <>
          <div className="grid grid-cols-1 wide:grid-cols-[minmax(0,2fr)_minmax(0,1fr)] gap-4">
            <CurveCard run={run} />
            <BrokenCard run={run} comparison={comparison} />
          </div>
          <EpochTimeline run={run} />
        </>
      )}
    </div>
  );
}
