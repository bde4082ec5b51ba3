"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";

import { QueryState } from "@/components/query-state";
import { whileActive } from "@/features/runs/run/use-run";
import type { Run } from "@/features/runs/types";
import { useTRPC } from "@/lib/trpc";

import type { WorkOverview } from "../types";
import { nameVersion } from "../wording";
import { LeftOutCard, TalliesCard } from "./causes-cards";
import { EffortCard } from "./effort-card";
import { ReadsCard } from "./reads-card";

function Cards({ run, versions, leftOut }: WorkOverview & { run: Run }): ReactNode {
  const latest = versions.findLast(({ passed, failed }) => passed + failed > 0);
  if (!latest) return <LeftOutCard run={run} {...leftOut} />;
  const note = versions.length > 1 ? nameVersion(run, latest.candidate) : "";
  return (
    <div className="grid grid-cols-1 wide:grid-cols-2 items-start gap-4">
      <div className="space-y-4 empty:hidden">
        <ReadsCard run={run} versions={versions} />
        <TalliesCard
          run={run}
          title="Checks that fail most"
          note={note}
          rows={latest.failedChecks.filter(({ passed, failed }) => passed + failed > 1)}
        />
      </div>
      <div className="space-y-4">
        <EffortCard run={run} versions={versions} />
        <LeftOutCard run={run} {...leftOut} />
        {versions.map(({ candidate, missing }) => (
          <TalliesCard
            key={candidate}
            run={run}
            title={
              versions.length > 1
                ? `Programs not found: ${nameVersion(run, candidate)}`
                : "Programs not found"
            }
            note=""
            rows={missing}
            footer={`The agent looked for these in vain in the ${run.config.sandbox} sandbox.`}
          />
        ))}
      </div>
    </div>
  );
}

/** How the agent worked across a run's episodes. */
export function WorkCards({ run }: { run: Run }): ReactNode {
  const query = useQuery(
    useTRPC().episodes.summary.queryOptions({ runNumber: run.number }, { refetchInterval: whileActive(run) }),
  );
  return <QueryState query={query}>{(overview) => <Cards run={run} {...overview} />}</QueryState>;
}
