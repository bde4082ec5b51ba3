import type { Run } from "@/features/runs/types";
import type { Outputs } from "@/lib/trpc";

export type Comparison = Outputs["compare"]["get"];
export type Claim = Comparison["claims"][number];
export type CaseRow = Comparison["items"][number];
export type Filter = keyof Comparison["counts"];

/**
 * A run's column. `series` picks its chart style. `claim` compares it with the baseline, and is null for the baseline
 * itself.
 */
export type Column = { run: Run; series: number; claim: Claim | null };

export type View = { columns: Column[]; baseline: Run };

/** One run against the baseline. */
export type Pair = { run: Run; baseline: Run; claim: Claim };
