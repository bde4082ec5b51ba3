import { keepPreviousData, skipToken, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import superjson from "superjson";

import { errorStatus } from "@/lib/errors";
import { type Inputs, type Outputs, useTRPC } from "@/lib/trpc";
import { useSettled } from "@/lib/use-settled";

const TYPING_MS = 300;

export type PlanState = {
  plan: Outputs["runs"]["plan"] | undefined;
  error: { message: string } | null;
  /** This keeps its value after an error, since choosing another judge may fix that error. */
  needsJudge: boolean;
  /** The plan being shown is for earlier settings. */
  updating: boolean;
  /** Null when asking again could not help. */
  retry: (() => void) | null;
};

export type SetUp = Inputs["runs"]["plan"];

export function usePlan(setUp: SetUp | undefined): PlanState {
  // The objective does not affect the plan, and can be too long for the query's URL.
  const wanted = setUp && { ...setUp, tuning: { ...setUp.tuning, objective: undefined } };
  // As text, so that the same settings are the same value. JSON would turn NaN into null.
  const text = superjson.stringify(wanted);
  const settled = useSettled(text, TYPING_MS);
  const asked = superjson.parse<typeof wanted>(settled);
  const { data, error, isPlaceholderData, isPending, refetch } = useQuery(
    useTRPC().runs.plan.queryOptions(asked ?? skipToken, { placeholderData: keepPreviousData }),
  );
  const [judgedVersion, setJudgedVersion] = useState<string>();
  if (data?.needsJudge && !isPlaceholderData && judgedVersion !== asked?.datasetVersionId) {
    setJudgedVersion(asked?.datasetVersionId);
  }
  if (!wanted) return { needsJudge: false, plan: undefined, error: null, updating: false, retry: null };
  return {
    plan: error ? undefined : data,
    needsJudge: judgedVersion === wanted.datasetVersionId,
    error,
    updating: settled !== text || isPlaceholderData || isPending,
    retry: errorStatus(error) === 400 ? null : () => void refetch(),
  };
}
