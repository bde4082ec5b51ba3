"use client";

import { latestSearch } from "@whetstone/core/result";
import type { ReactNode } from "react";

import { PageHeader } from "@/components/page-header";
import { QueryState } from "@/components/query-state";
import { Tabs } from "@/components/tabs";

import { CallDialog } from "../calls/call-dialog";
import { CallsTab } from "../calls/calls-tab";
import { CasesTab } from "../cases/cases-tab";
import { ChangesTab } from "../changes/changes-tab";
import { OverviewTab } from "../overview/overview-tab";
import type { Run } from "../types";
import { RUNS_TRAIL, RunHeader } from "./run-header";
import { SettingsTab } from "./settings-tab";
import { useRun } from "./use-run";

function sum(counts: Record<string, number>): number {
  return Object.values(counts).reduce((total, count) => total + count, 0);
}

function RunTabs({ run }: { run: Run }): ReactNode {
  const keptEdits = latestSearch(run.epochs, run).flatMap(({ outcome, applied }) =>
    outcome === "kept" ? applied : [],
  ).length;
  const changes = {
    id: "changes",
    label: "Changes",
    count: run.method === null ? undefined : keptEdits,
    content: <ChangesTab run={run} />,
  };
  return (
    <Tabs
      label="This run"
      tabs={[
        { id: "overview", label: "Overview", content: <OverviewTab run={run} /> },
        ...(run.method === null && run.best === 0 ? [] : [changes]),
        {
          id: "cases",
          label: run.kind === "trigger" ? "Queries" : "Cases",
          count: sum(run.plan.sizes),
          content: <CasesTab run={run} />,
        },
        { id: "calls", label: "Calls", count: sum(run.usage.calls), content: <CallsTab run={run} /> },
        { id: "settings", label: "Settings", content: <SettingsTab run={run} /> },
      ]}
    />
  );
}

export function RunPage({ number }: { number: number }): ReactNode {
  const query = useRun(number);
  return (
    <>
      {query.data ? (
        <RunHeader run={query.data} />
      ) : (
        <PageHeader title={`Run ${number}`} breadcrumbs={RUNS_TRAIL} />
      )}
      <QueryState query={query}>
        {(run) => (
          <>
            <RunTabs run={run} />
            <CallDialog run={run} />
          </>
        )}
      </QueryState>
    </>
  );
}
