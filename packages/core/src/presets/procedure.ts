import type { StepContext } from "../loop/call";
import type { RunConfig } from "../loop/config";
import type { Advance, CaseUse } from "../loop/ports";
import type { EpochRecord } from "../loop/records";
import type { RunState } from "../loop/state";

/** One row of a plan: `times` × `each` calls at the most. */
export type PlanLine = { label: string; role: "target" | "optimizer"; times: number; each: number };

export type SplitSizes = Record<CaseUse, number>;

/** What a run does in each phase. A step ends the search by setting `stop` in the state that it returns. */
export type Procedure = {
  plan(config: Omit<RunConfig, "maxCalls">, sizes: SplitSizes): PlanLine[];
  /** The fewest calls with which the run can do its job. */
  leastCalls(config: Omit<RunConfig, "maxCalls">, sizes: SplitSizes): number;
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
