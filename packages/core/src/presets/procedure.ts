import type { StepContext } from "../loop/call";
import type { Resolved, RunConfig } from "../loop/config";
import type { Advance, CaseUse } from "../loop/ports";
import type { EpochRecord } from "../loop/records";
import type { RunState } from "../loop/state";

/** After this many epochs in a row with nothing to try, a run stops as idle. */
export const MOST_IDLE_EPOCHS = 2;

/** One row of a plan: `times` × `each` calls at the most. */
export type PlanLine = {
  label: string;
  role: "target" | "optimizer";
  times: number;
  each: number /** Its calls come out of another line's, so the total leaves it out. */;
  within?: boolean;
};

export type SplitSizes = Record<CaseUse, number>;

/** What a run does in each phase. A step ends the search by setting `stop` in the state that it returns. */
export type Procedure = {
  /** Without it, the default is the plan's most calls. */
  defaultBudget?(config: Resolved, sizes: SplitSizes): number;
  /** Without it, the run opens no sealed case. */
  allowVerdict?(
    config: Resolved,
    sizes: SplitSizes,
    maxCalls: number,
  ): Pick<RunConfig, "verdictCases" | "heldCalls" | "whyUntested">;
  plan(config: RunConfig, sizes: SplitSizes): PlanLine[];
  /** The fewest calls with which the run can do its job. */
  leastCalls(config: RunConfig, sizes: SplitSizes): number;
  baseline(state: RunState, context: StepContext): Promise<Advance>;
  epoch?(state: RunState, context: StepContext): Promise<Advance>;
  verdict(state: RunState, context: StepContext): Promise<Advance>;
};

export function epochRecord(
  fields: Pick<EpochRecord, "epoch" | "outcome" | "note" | "parentHash"> & Partial<EpochRecord>,
): EpochRecord {
  return {
    train: null,
    failures: null,
    validationBefore: null,
    validationAfter: null,
    comparison: null,
    screenings: [],
    attempts: [],
    errors: [],
    rationale: "",
    proposed: [],
    applied: [],
    skipped: [],
    editedTargets: [],
    ...fields,
  };
}
