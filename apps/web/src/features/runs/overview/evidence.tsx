"use client";

import { useQuery } from "@tanstack/react-query";
import { counted } from "@whetstone/core/wording";
import { type ReactNode, useState } from "react";

import { QueryState } from "@/components/query-state";
import { useTRPC } from "@/lib/trpc";

import { CaseBrief } from "./case-brief";

const SHOWN_AT_FIRST = 2;

type EvidenceProps = { runNumber: number; epoch: number; caseIds: string[] };

/** The training cases that an edit cites, with the answers that the optimizer saw. */
export function Evidence({ runNumber, epoch, caseIds }: EvidenceProps): ReactNode {
  const query = useQuery(useTRPC().runs.evidence.queryOptions({ runNumber, epoch }));
  const [all, setAll] = useState(false);
  const cited = query.data?.filter(({ id }) => caseIds.includes(id)) ?? [];
  return (
    <QueryState query={query}>
      {() => (
        <div className="px-4 py-3">
          <div className="flex justify-between gap-3 text-sm text-text-3">
            Prompted by {counted(cited.length, "training case")}
            {cited.length > SHOWN_AT_FIRST && (
              <button type="button" className="link" onClick={() => setAll(!all)}>
                {all ? "Show fewer" : "Show all"}
              </button>
            )}
          </div>
          <ul>
            {cited.slice(0, all ? undefined : SHOWN_AT_FIRST).map(({ id, input, trials, tally }) => (
              <CaseBrief key={id} {...{ runNumber, id, input, trials, tally }} className="mt-2" />
            ))}
          </ul>
        </div>
      )}
    </QueryState>
  );
}
