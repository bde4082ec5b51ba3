"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";

import { PageHeader } from "@/components/page-header";
import { QueryState } from "@/components/query-state";
import type { Run } from "@/features/runs/types";
import { toCount } from "@/features/runs/url-values";
import { useLibrary } from "@/features/runs/use-library";
import { useTRPC } from "@/lib/trpc";
import { useUrlState } from "@/lib/use-url-state";

import { modelOptions } from "./models";
import { RunForm } from "./run-form";

function LoadedForm({ earlier }: { earlier?: Run }): ReactNode {
  const library = useLibrary();
  const connections = useQuery(useTRPC().connections.list.queryOptions());
  return (
    <QueryState query={library}>
      {(loaded) => (
        <QueryState query={connections}>
          {(list) => <RunForm library={loaded} models={modelOptions(list)} earlier={earlier} />}
        </QueryState>
      )}
    </QueryState>
  );
}

function RunAgain({ runNumber }: { runNumber: number }): ReactNode {
  const query = useQuery(useTRPC().runs.get.queryOptions({ runNumber }));
  return <QueryState query={query}>{(earlier) => <LoadedForm earlier={earlier} />}</QueryState>;
}

export function NewRunPage(): ReactNode {
  const from = toCount(useUrlState("from")[0]);
  return (
    <>
      <PageHeader
        title="New run"
        breadcrumbs={[{ label: "Runs", href: "/runs" }]}
        description={`${from ? `It starts from the settings of run ${from}. ` : ""}A run never changes the live version of a skill.`}
      />
      {from ? <RunAgain key={from} runNumber={from} /> : <LoadedForm />}
    </>
  );
}
