"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";

import { Card, CardBody, CardHeader } from "@/components/card";
import { InlineDiff } from "@/components/diff-view";
import { QueryState } from "@/components/query-state";
import { formatNumber } from "@/lib/format";
import { useTRPC } from "@/lib/trpc";

import type { Run } from "../types";

/** The description of one candidate against that of another, with their lengths. */
export function DescriptionCard({ run, from, to }: { run: Run; from: number; to: number }): ReactNode {
  const { candidate } = useTRPC().runs;
  const runNumber = run.number;
  const before = useQuery(candidate.queryOptions({ runNumber, candidate: from }, { staleTime: Infinity }));
  const after = useQuery(candidate.queryOptions({ runNumber, candidate: to }, { staleTime: Infinity }));
  const [was, now] = [before.data?.descriptionChars, after.data?.descriptionChars];
  const length =
    now !== undefined && `${formatNumber(now)} of ${formatNumber(run.config.maxDescChars)} characters`;
  return (
    <Card role="region" aria-label="Description">
      <CardHeader
        title="Description"
        note={length && (from === to || was === undefined ? length : `${length}, was ${formatNumber(was)}`)}
      />
      <QueryState query={before}>
        {(old) => (
          <QueryState query={after}>
            {({ documents }) => (
              <CardBody>
                <InlineDiff before={old.documents.description} after={documents.description} />
              </CardBody>
            )}
          </QueryState>
        )}
      </QueryState>
    </Card>
  );
}
