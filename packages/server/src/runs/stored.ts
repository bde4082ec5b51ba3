import {
  configSchema,
  type Plan,
  type PlannedCost,
  planCost,
  planSchema,
  type RunConfig,
  type RunState,
  type StoppedRun,
  stateSchema,
  type Tuning,
  tuningSchema,
} from "@whetstone/core";
import { headlineScores } from "@whetstone/core/result";
import type { Prisma, Run, RunStatus } from "@whetstone/db";
import { z } from "zod";

import type { Swap, Withheld } from "./folder";

export type ModelChoice = { connectionId: string; modelId: string };

/** The review whose edits a run measures, as it was then. An edit that the run leaves out has a `why`. */
export type MeasuredReview = {
  number: number;
  contentHash: string;
  baseVersionId: string;
  /** `key` is that of the edit's card. An edit's variant is the run's candidate of the same number. */
  edits: { edit: number; key: string; why?: string | undefined; swap?: Swap | undefined }[];
};

/** The JSON columns of a run, which only this server writes. */
export type StoredRun = {
  /** The settings also name the skills that the rivals and the baseline came from, so that the run can be repeated. */
  config: RunConfig & {
    rivalSkillIds: string[];
    baselineVersionId?: string;
    /** What was asked for, before the plan chose. */
    asked?: Pick<Tuning, "harness" | "sandbox" | "repeats">;
    withheld?: Withheld;
    baselineWithheld?: Withheld;
    review?: MeasuredReview;
  };
  plan: Plan & { cost: PlannedCost };
  state: RunState;
  /** `server` is a hash of the connection's provider and address when the run began. Runs of 0.1.0 have none. */
  models: Record<string, ModelChoice & { server?: string | undefined }>;
};

/** The statuses of a run that has steps to take. */
export const ACTIVE: readonly RunStatus[] = ["queued", "running"];

const maybeNumber = z.number().nullable();
const withheld = z.array(z.object({ path: z.string(), hash: z.string() })).optional();
const fileEntry = z.object({ path: z.string(), hash: z.string(), size: z.number(), executable: z.boolean() });
const measuredReview = z.object({
  number: z.number(),
  contentHash: z.string(),
  baseVersionId: z.string(),
  edits: z.array(
    z.object({
      edit: z.number(),
      key: z.string(),
      why: z.string().optional(),
      swap: z.object({ path: z.string(), file: fileEntry.nullable() }).optional(),
    }),
  ),
});
const storedConfig = configSchema.extend({
  rivalSkillIds: z.array(z.string()),
  baselineVersionId: z.string().optional(),
  asked: tuningSchema.pick({ harness: true, sandbox: true, repeats: true }).optional(),
  withheld,
  baselineWithheld: withheld,
  review: measuredReview.optional(),
});
const storedPlan = planSchema.extend({
  cost: z.looseObject({
    mostUsd: maybeNumber,
    limitUsd: maybeNumber,
    replyTokens: z.number(),
    unpriced: z.array(z.string()),
    warnings: z.array(z.string()),
  }),
});
const storedModels = z.record(
  z.string(),
  z.object({ connectionId: z.string(), modelId: z.string(), server: z.string().optional() }),
);

/** The settings and the plan of a run, which is all that a list needs. */
export function readPlanned(row: Pick<Run, "config" | "plan">): Pick<StoredRun, "config" | "plan"> {
  return { config: storedConfig.parse(row.config), plan: storedPlan.parse(row.plan) };
}

/** A run with its JSON columns parsed. The SQL migrations have brought those of earlier releases up to date. */
export function readStored<Row extends Pick<Run, keyof StoredRun>>(
  row: Row,
): Omit<Row, keyof StoredRun> & StoredRun {
  return {
    ...row,
    ...readPlanned(row),
    state: stateSchema.parse(row.state),
    models: storedModels.parse(row.models),
  };
}

type StateColumns = Pick<
  Prisma.RunUncheckedCreateInput,
  "state" | "epoch" | "score" | "scoreMean" | "verdict" | "rules"
>;

/** The state, and the columns that repeat parts of it so that lists can filter and sort. */
export function stateColumns(state: RunState): StateColumns {
  const score = headlineScores(state);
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
    plan: { ...run.plan, cost: planCost(run, run.state.best.documents, stored.plan.cost.timing) },
    ...stateColumns(run.state),
  };
}
