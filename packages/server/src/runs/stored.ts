import {
  type Plan,
  type PlannedCost,
  planCost,
  type RunConfig,
  type RunState,
  type Score,
  type StoppedRun,
} from "@whetstone/core";
import type { Prisma, Run, RunStatus } from "@whetstone/db";

export type ModelChoice = { connectionId: string; modelId: string };

/** Every workspace has it. A connection's id is a UUID, so none can be taken for it. */
export const ROUTER_CHOICE: ModelChoice = { connectionId: "builtin", modelId: "keyword-router" };

export function isRouter({ connectionId, modelId }: ModelChoice): boolean {
  return connectionId === ROUTER_CHOICE.connectionId && modelId === ROUTER_CHOICE.modelId;
}

/** The scores that lists show. A measuring run has only `original`. */
export type ListedScores = {
  original: Score | null;
  best: Score | null /** They are the verdict's, so neither runs high. */;
  sealed?: true;
};

/** The JSON columns of a run, which only this server writes. */
export type StoredRun = {
  /** With the skills that its rivals and its baseline came from, so that it can be run again. */
  config: RunConfig & { rivalSkillIds: string[]; baselineVersionId?: string };
  plan: Plan & { cost: PlannedCost };
  state: RunState;
  models: Record<string, ModelChoice>;
};

/** The statuses of a run that has steps to take. */
export const ACTIVE: readonly RunStatus[] = ["queued", "running"];

export function readStored<Row extends Pick<Run, keyof StoredRun>>(
  row: Row,
): Omit<Row, keyof StoredRun> & StoredRun {
  return row as unknown as Omit<Row, keyof StoredRun> & StoredRun;
}

type StateColumns = Pick<
  Prisma.RunUncheckedCreateInput,
  "state" | "epoch" | "score" | "scoreMean" | "verdict" | "rules"
>;

/** The state, with the copies of it that lists filter and sort by. */
export function stateColumns(state: RunState): StateColumns {
  const atGate = ({ validation, train }: RunState["best"]): Score | null =>
    validation ?? (state.config.holdout === 0 ? train : null);
  const { measurement, paired, original, best } = state;
  let score: ListedScores = { original: atGate(original), best: atGate(best) };
  if (paired) {
    // A run's page tells its result by the cases that were judged for both versions, so a list does too.
    const { scores, cases } = paired;
    const before = { ...scores.before, mean: paired.before, cases };
    const after = { ...scores.after, mean: paired.after, cases };
    score = measurement ? { original: after, best: null } : { original: before, best: after, sealed: true };
  } else if (measurement) score = { original: measurement.score, best: null };
  const scoreMean = (score.best ?? score.original)?.mean ?? null;
  return { state, epoch: state.epoch, score, scoreMean, verdict: state.verdict, rules: state.rules };
}

/** The columns of a stored run that has been given new limits. */
export function plannedColumns(
  stored: StoredRun,
  run: StoppedRun,
): StateColumns & Pick<Prisma.RunUncheckedCreateInput, "config" | "plan"> {
  return {
    config: { ...stored.config, ...run.config },
    plan: { ...run.plan, cost: planCost(run, run.state.best.documents) },
    ...stateColumns(run.state),
  };
}
