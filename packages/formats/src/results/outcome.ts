import {
  type Candidate,
  type Episode,
  type EpochRecord,
  type Halt,
  type Limit,
  methodOf,
  type Plan,
  type RunCases,
  type RunState,
  type StopReason,
  type Trial,
  type Usage,
} from "@whetstone/core";
import { dollars } from "@whetstone/core/wording";

/** Where a run's skill and dataset came from: paths on the command line, names and versions in the dashboard. */
export type RunSource = {
  skill: string | null;
  skillPath: string;
  datasetPath: string;
  /** The skill's own description, when the run started from another. */
  description?: string;
};

/** A run as far as it has come. */
export type RunOutcome = {
  source: RunSource;
  state: RunState;
  plan: Plan;
  /** In order. The baseline may be among them. */
  epochs: readonly EpochRecord[];
  /** The original, then every candidate that reached the gate. */
  candidates: readonly Candidate[];
  cases: RunCases;
  /** The ids of the cases as the dataset lists them. Without it, they are taken to be in order of id. */
  caseOrder?: readonly string[];
  trials: readonly Trial[];
  /** The paths of the files that an agent could read beside SKILL.md, so that those which it never read can be named. */
  skillFiles?: readonly string[];
  /** What an agent did in a trial, for the report. */
  episodeOf?: (trial: Trial) => Pick<Episode, "transcript" | "work"> | undefined;
  usage: Usage;
  /** Why a run that is not done has stopped. Null when it is done, or still going. */
  halt: { kind: Halt["kind"] | "cancelled"; reason?: string; limit?: Limit } | null;
  /** Whether the best documents were written back to their files. */
  applied: boolean;
  /** Whether an earlier run used the scored cases to make the skill. The command line cannot know. */
  optimistic?: boolean;
  /** How many times the sealed cases have been opened. The command line keeps no count. */
  openings?: number;
  /** How many of the judge's decisions people have marked, and how many of those as right. */
  agreement?: { marked: number; right: number } | null;
  createdAt: Date;
};

const EXIT_REASONS: Record<StopReason, (state: RunState, epochs: RunOutcome["epochs"]) => string> = {
  measured: () => "measured",
  "validation-perfect": ({ epoch }) => `all_passed (iteration ${epoch})`,
  "no-training-failures": ({ epoch, config }, epochs) => {
    const next =
      config.method !== null &&
      methodOf(config.method).namesNextEpoch === true &&
      epochs.at(-1)?.outcome !== "no-failures";
    return `all_passed (iteration ${epoch + Number(next)})`;
  },
  "max-epochs": ({ config }) => `max_iterations (${config.epochs})`,
  idle: ({ epoch }) => `no_new_edits (iteration ${epoch})`,
  "no-gain": ({ epoch }) => `no_gain (iteration ${epoch})`,
  "all-tried": ({ epoch }) => `all_tried (iteration ${epoch})`,
  cost: ({ config }) => `budget_reached (${dollars(config.maxCostUsd)})`,
  budget: ({ config }) => `budget_reached (${config.maxCalls} calls)`,
};

export function exitReason({ state, halt, epochs }: RunOutcome): string {
  if (halt) return `${halt.kind} (iteration ${state.phase === "epoch" ? state.epoch + 1 : state.epoch})`;
  return state.phase === "done" && state.stop ? EXIT_REASONS[state.stop](state, epochs) : "running";
}
