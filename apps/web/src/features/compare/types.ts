import type { Run } from "@/features/runs/types";
import type { Outputs } from "@/lib/trpc";

export type Comparison = Outputs["compare"]["get"];
export type Claim = Comparison["claims"][number];
export type CaseRow = Comparison["items"][number];
export type Filter = keyof Comparison["counts"];

/** A run on the page. `series` picks its mark, and the baseline alone has no claim. */
export type Column = { run: Run; series: number; claim: Claim | null };

export type View = { columns: Column[]; baseline: Run };

/** One run against the baseline. */
export type Pair = { run: Run; baseline: Run; claim: Claim };
