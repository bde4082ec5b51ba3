import type { Documents } from "../skill/documents";
import type { CaseUse } from "../trials/ports";
import type { Role } from "../trials/records";
import { callsPerTrial } from "../trials/trials";
import type { SearchConfig, SearchContext, Unbudgeted } from "./config";
import type { Candidate, EpochRecord } from "./records";
import type { SearchState } from "./state";

/** After this many epochs in a row with nothing to try, a run stops as idle. */
export const MOST_IDLE_EPOCHS = 2;

/** One row of a plan. It stands for at most `times` × `each` calls. */
export type PlanLine = {
  label: string;
  role: Role;
  times: number;
  each: number;
  /** These calls are already counted in another line, so the total leaves them out. */
  within?: boolean;
};

export type SplitSizes = Record<CaseUse, number>;

export type Workload = SplitSizes & {
  /** The cases whose trials each take a call of the judge too. */
  judged: SplitSizes;
  /** The distinct questions that the cases ask. */
  questions: SplitSizes;
  /** The most calls that any one episode can take. */
  turns: number;
};

/** The calls that it takes to try every case of each use once. */
export function passCalls(config: Unbudgeted, sizes: Workload): SplitSizes {
  const callsOn = (use: CaseUse): number => sizes[use] * callsPerTrial(config) + sizes.judged[use];
  return {
    train: callsOn("train"),
    validation: callsOn("validation"),
    sealed: callsOn("sealed"),
    measured: callsOn("measured"),
  };
}

export function judgeAgainLine(each: number): PlanLine {
  return { label: "Judge again, if a reply is unreadable", role: "judge", times: 1, each };
}

/** The lines of a plan whose trials grow in step with its cases, followed by the lines for grading those trials. */
export function withGrading(
  { graders }: Pick<SearchConfig, "graders">,
  sizes: Workload,
  linesFor: (sizes: SplitSizes) => PlanLine[],
): PlanLine[] {
  const trialsOn = (cases: SplitSizes): number =>
    linesFor(cases).reduce((sum, line) => sum + (line.role === "target" ? line.times * line.each : 0), 0);
  return [
    ...linesFor(sizes).map((line) =>
      line.role === "target" && sizes.turns > 1
        ? {
            ...line,
            label: `${line.label}, at up to ${sizes.turns} turns an episode`,
            each: line.each * sizes.turns,
          }
        : line,
    ),
    { label: "Your graders", role: "judge", times: graders.length, each: trialsOn(sizes) },
    { label: "Judge", role: "judge", times: 1, each: trialsOn(sizes.judged) },
    judgeAgainLine(trialsOn(sizes.judged)),
  ];
}

/** What a run usually does, if its budget covers that. It makes a plan's typical cost and time, and decides nothing. */
export type TypicalWork = {
  /** The targets' trials, apart from those of a verdict on sealed cases. */
  trials: number;
  optimizerCalls: number;
  /** The most cases that it tries at a time, when it decides between small groups. */
  casesAtOnce?: number;
};

/** What a run does in each phase. A step ends the search by setting `stop` in the state that it returns. */
export type Procedure = {
  /** The call budget when nobody sets one. Without this, it is as many calls as the plan can need. */
  defaultBudget?(config: Unbudgeted, sizes: Workload): number;
  /** Sets calls aside for a verdict. Without this, the run opens no sealed case. */
  allowVerdict?(
    config: Unbudgeted,
    sizes: Workload,
    maxCalls: number,
  ): Pick<SearchConfig, "verdictCases" | "heldCalls" | "heldShare" | "whyUntested">;
  plan(config: SearchConfig, sizes: Workload): PlanLine[];
  /** Without this, a run usually makes every trial of its plan. */
  typical?(config: SearchConfig, sizes: Workload, documents: Documents): TypicalWork;
  /** The fewest calls with which a search can improve anything. `assertAffordable` checks a measurement's budget. */
  leastCalls?(config: SearchConfig, sizes: Workload): number;
  baseline(state: SearchState, context: SearchContext): Promise<SearchAdvance>;
  epoch?(state: SearchState, context: SearchContext): Promise<SearchAdvance>;
  verdict(state: SearchState, context: SearchContext): Promise<SearchAdvance>;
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

/** What a finished step gives. `record` is null for a step that is no epoch, such as the verdict. */
export type SearchAdvance<Config = SearchConfig> = {
  state: SearchState<Config>;
  record: EpochRecord | null;
  candidates: Candidate[];
  /** The step tried fewer cases than it would have with a higher budget. */
  economised?: true;
};
