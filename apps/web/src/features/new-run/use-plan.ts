import { keepPreviousData, skipToken, useQuery } from "@tanstack/react-query";
import superjson from "superjson";

import { errorStatus } from "@/lib/errors";
import { type Inputs, type Outputs, useTRPC } from "@/lib/trpc";
import { useSettled } from "@/lib/use-settled";

const TYPING_MS = 300;

export type PlanState = {
  plan: Outputs["runs"]["plan"] | undefined;
  error: { message: string } | null;
  /** What is on show is for earlier settings. */
  updating: boolean;
  /** Null when asking again could not help. */
  retry: (() => void) | null;
};

export type SetUp = Inputs["runs"]["plan"];

export function usePlan(setUp: SetUp | undefined): PlanState {
  // The objective changes no plan, and can be too long for the address of a query.
  const wanted = setUp && { ...setUp, tuning: { ...setUp.tuning, objective: undefined } };
  // As text, so that the same settings are the same value. JSON would turn NaN into null.
  const text = superjson.stringify(wanted);
  const settled = useSettled(text, TYPING_MS);
  const asked = superjson.parse<typeof wanted>(settled);
  const { data, error, isPlaceholderData, isPending, refetch } = useQuery(
    useTRPC().runs.plan.queryOptions(asked ?? skipToken, { placeholderData: keepPreviousData }),
  );
  if (!wanted) return { plan: undefined, error: null, updating: false, retry: null };
  return {
    plan: error ? undefined : data,
    error,
    updating: settled !== text || isPlaceholderData || isPending,
    retry: errorStatus(error) === 400 ? null : () => void refetch(),
  };
}
