"use client";

import { useQuery } from "@tanstack/react-query";
import type { CaseUse, Comparison } from "@whetstone/core";
import { CASE_NAMES } from "@whetstone/core/result";
import { counted } from "@whetstone/core/wording";
import type { ReactNode } from "react";

import { CountBadge } from "@/components/badge";
import { Card, CardFooter, CardHeader } from "@/components/card";
import { QueryState } from "@/components/query-state";
import { useTRPC } from "@/lib/trpc";

import { TabLink } from "../run/tab-link";
import { resultUse } from "../status";
import type { Run } from "../types";
import { CaseBrief } from "./case-brief";

type CaseCardProps = {
  run: Run;
  title: string;
  filter: { show: "broken"; use: CaseUse } | { show: "failing" };
  limit: number;
  empty: string;
  footer?: string | null;
};

function CaseCard({ run, title, filter, limit, empty, footer }: CaseCardProps): ReactNode {
  const query = useQuery(useTRPC().runs.cases.queryOptions({ runNumber: run.number, ...filter, limit }));
  const total = query.data?.total ?? 0;
  return (
    <Card className="flex flex-col">
      <CardHeader
        title={
          <>
            {title} {total > 0 && <CountBadge count={total} />}
          </>
        }
        actions={
          total > 0 && (
            <TabLink tab="cases" params={filter} className="text-sm">
              Open in Cases
            </TabLink>
          )
        }
      />
      <QueryState query={query}>
        {({ items }) =>
          items.length === 0 ? (
            <p className="grid grow place-items-center text-balance px-6 py-8 text-center text-text-3">
              {empty}
            </p>
          ) : (
            <ul aria-label={title} className="grow divide-y">
              {items.map(({ id, input, original, candidate, tally }) => (
                <CaseBrief
                  key={id}
                  runNumber={run.number}
                  id={id}
                  input={input}
                  trials={candidate ?? original}
                  tally={tally}
                  className="px-4 py-2.5"
                />
              ))}
            </ul>
          )
        }
      </QueryState>
      {footer && <CardFooter>{footer}</CardFooter>}
    </Card>
  );
}

export function BrokenCard({ run, comparison }: { run: Run; comparison: Comparison }): ReactNode {
  const use = resultUse(run);
  const rest = comparison.cases - comparison.fixed - comparison.broken;
  return (
    <CaseCard
      run={run}
      title={use === "measured" ? "Broken cases" : `Broken ${CASE_NAMES[use]}s`}
      filter={{ show: "broken", use }}
      limit={3}
      empty={`No ${CASE_NAMES[use]} that passed with the original fails with the best version.`}
      footer={rest ? `Neither fixed nor broken: ${counted(rest, "case")}.` : null}
    />
  );
}

export function FailingCard({ run }: { run: Run }): ReactNode {
  return (
    <CaseCard
      run={run}
      title="Failing cases"
      filter={{ show: "failing" }}
      limit={8}
      empty="No judged case fails."
    />
  );
}
