import type { StepContext } from "../loop/call";
import type { Resolved, RunConfig } from "../loop/config";
import type { Advance, CaseUse } from "../loop/ports";
import type { EpochRecord, Role } from "../loop/records";
import type { RunState } from "../loop/state";

/** After this many epochs in a row with nothing to try, a run stops as idle. */
export const MOST_IDLE_EPOCHS = 2;

/** One row of a plan: `times` × `each` calls at the most. */
export type PlanLine = {
  label: string;
  role: Role;
  times: number;
  each: number /** Its calls come out of another line's, so the total leaves it out. */;
  within?: boolean;
};

export type SplitSizes = Record<CaseUse, number>;

export type Workload = SplitSizes & {
  /** The cases whose trials each take a call of the judge too. */
  judged: SplitSizes;
  /** The distinct questions that the cases ask. */
  questions: SplitSizes;
};

/** The calls of one trial on every case of each use. */
export function passCalls({ train, validation, sealed, measured, judged }: Workload): SplitSizes {
  return {
    train: train + judged.train,
    validation: validation + judged.validation,
    sealed: sealed + judged.sealed,
    measured: measured + judged.measured,
  };
}

export function judgeAgainLine(each: number): PlanLine {
  return { label: "Judge again, if a reply is unreadable", role: "judge", times: 1, each };
}

/** The lines of a plan whose trials grow in step with its cases, and two more for the judge. */
export function withJudge(linesFor: (sizes: SplitSizes) => PlanLine[], sizes: Workload): PlanLine[] {
  const each = linesFor(sizes.judged).reduce(
    (sum, line) => sum + (line.role === "target" ? line.times * line.each : 0),
    0,
  );
  return [...linesFor(sizes), { label: "Judge", role: "judge", times: 1, each }, judgeAgainLine(each)];
}

/** What a run does in each phase. A step ends the search by setting `stop` in the state that it returns. */
export type Procedure = {
  /** Without it, the default is the plan's most calls. */
  defaultBudget?(config: Resolved, sizes: Workload): number;
  /** Without it, the run opens no sealed case. */
  allowVerdict?(
    config: Resolved,
    sizes: Workload,
    maxCalls: number,
  ): Pick<RunConfig, "verdictCases" | "heldCalls" | "whyUntested">;
  plan(config: RunConfig, sizes: Workload): PlanLine[];
  /** The fewest calls with which a search can improve anything. `assertAffordable` checks a measurement's budget. */
  leastCalls?(config: RunConfig, sizes: Workload): number;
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
