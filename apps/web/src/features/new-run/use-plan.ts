import { keepPreviousData, skipToken, useQuery } from "@tanstack/react-query";
import { useMemo } from "react";

import { errorStatus } from "@/lib/errors";
import { type Outputs, useTRPC } from "@/lib/trpc";
import { useSettled } from "@/lib/use-settled";

import { type Draft, toTuning } from "./draft";

const TYPING_MS = 300;

export type PlanState = {
  plan: Outputs["runs"]["plan"] | undefined;
  error: { message: string } | null;
  /** What is on show is for earlier settings. */
  updating: boolean;
  /** Null when asking again could not help. */
  retry: (() => void) | null;
};

export function usePlan(datasetVersionId: string | undefined, draft: Draft): PlanState {
  const wanted = useMemo(() => {
    // The objective changes no plan, and can be too long for the address of a query.
    const { objective: _objective, ...tuning } = toTuning(draft);
    return datasetVersionId ? { datasetVersionId, method: draft.method, tuning } : null;
  }, [datasetVersionId, draft]);
  const asked = useSettled(wanted, TYPING_MS);
  const { data, error, isPlaceholderData, isPending, refetch } = useQuery(
    useTRPC().runs.plan.queryOptions(asked ?? skipToken, { placeholderData: keepPreviousData }),
  );
  if (!wanted) return { plan: undefined, error: null, updating: false, retry: null };
  return {
    plan: error ? undefined : data,
    error,
    updating: asked !== wanted || isPlaceholderData || isPending,
    retry: errorStatus(error) === 400 ? null : () => void refetch(),
  };
}
