"use client";

import { useQuery } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import type { ReactNode } from "react";

import { ButtonLink } from "@/components/button";
import { Card, CardHeader } from "@/components/card";
import { Link } from "@/components/link";
import { PageHeader } from "@/components/page-header";
import { QueryState } from "@/components/query-state";
import { RunsTable } from "@/features/runs/list/runs-table";
import { LIST_REFRESH_MS } from "@/features/runs/status";
import type { RunHeading } from "@/features/runs/types";
import { WorkspaceFindings } from "@/features/skills/findings-notice";
import { useTRPC } from "@/lib/trpc";
import { useCan } from "@/lib/viewer";

import { ActiveRuns } from "./active-runs";
import { FirstSteps } from "./first-steps";
import { LiveSkills } from "./live-skills";
import { RunExample } from "./run-example";
import { WaitingReviews } from "./waiting-reviews";

function RecentRuns({ runs }: { runs: RunHeading[] }): ReactNode {
  return (
    <Card>
      <CardHeader
        title="Recent runs"
        actions={
          <Link href="/runs" className="link text-sm">
            All runs
          </Link>
        }
      />
      <RunsTable label="Recent runs" runs={runs} />
    </Card>
  );
}

export function HomePage(): ReactNode {
  const query = useQuery(
    useTRPC().workspace.overview.queryOptions(undefined, {
      refetchInterval: ({ state }) => (state.data?.active.items.length ? LIST_REFRESH_MS : false),
    }),
  );
  const start = useCan("runs:write") && query.data?.has.run && (
    <ButtonLink href="/runs/new" variant="primary" icon={Plus}>
      New run
    </ButtonLink>
  );
  return (
    <>
      <PageHeader
        title="Home"
        description="Improve a skill against your own cases, and see whether it got better."
        actions={start}
      />
      <QueryState query={query}>
        {({ has, active, recent, ...skills }) => (
          <div className={has.run || has.example ? "space-y-4" : "max-w-3xl space-y-4"}>
            <WorkspaceFindings />
            <WaitingReviews />
            {!has.run && !has.example && <RunExample primary />}
            {active.items.length > 0 && <ActiveRuns {...active} />}
            {recent.length > 0 && <RecentRuns runs={recent} />}
            {has.run ? <LiveSkills {...skills} /> : <FirstSteps has={has} />}
            {has.run && !has.example && <RunExample primary={false} />}
          </div>
        )}
      </QueryState>
    </>
  );
}
