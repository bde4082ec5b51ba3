import {
  type CaseKind,
  type CaseUse,
  isFree,
  type MethodName,
  type Progress,
  type RunConfig,
  type Verdict,
} from "@whetstone/core";
import { gateUse, type HeadlineScores, LAST_SEARCH } from "@whetstone/core/result";
import type { Prisma, Run, RunStatus } from "@whetstone/db";

import { readPlanned } from "./stored";

export const HEADING = {
  number: true,
  status: true,
  haltReason: true,
  progress: true,
  config: true,
  plan: true,
  epoch: true,
  score: true,
  scoreMean: true,
  verdict: true,
  rules: true,
  callsMade: true,
  callsLost: true,
  leaseUntil: true,
  createdAt: true,
  finishedAt: true,
  batchPart: { select: { batch: { select: { number: true } } } },
  createdBy: { select: { name: true } },
  skillVersion: { select: { id: true, number: true, skill: { select: { id: true, name: true } } } },
  datasetVersion: { select: { id: true, number: true, dataset: { select: { id: true, name: true } } } },
} satisfies Prisma.RunSelect;

type Versioned = { id: string; name: string; versionId: string; version: number };

/** What a list shows of a run, and the top of its page. */
export type RunHeading = {
  number: number;
  /** `interrupted` is a running run whose server has stopped. It continues by itself. */
  status: RunStatus | "interrupted";
  haltReason: string | null;
  progress: Progress | null;
  method: MethodName | null;
  kind: CaseKind;
  targets: string[];
  /** For a routing run, this is only where the run is filed. */
  skill: Versioned;
  /** How many skills a routing run has on offer. Null for any other run. */
  routed: number | null;
  dataset: Versioned;
  /** The epochs recorded, and the most that there may be. */
  epoch: number;
  mostEpochs: number;
  /** Whether the run reaches its verdict through folds. */
  inFolds: boolean;
  scores: HeadlineScores;
  /** The cases that the run measures, or that its gate decides on. */
  scoredOn: Exclude<CaseUse, "sealed">;
  /** An earlier run used those cases to make the original, so its score is optimistic too. */
  optimistic: boolean;
  preset: RunConfig["preset"];
  compares: RunConfig["baseline"];
  verdict: Verdict | null;
  /** The version of the grading rules that the scores and the verdict come from. */
  rules: number;
  /** The budget is null when nobody set one and every call is free. */
  calls: { made: number; lost: number; budget: number | null };
  startedBy: string | null;
  /** The batch that it is a part of. */
  batchNumber: number | null;
  createdAt: Date;
  finishedAt: Date | null;
};

/** Whether a cancelled run's step is still waiting for its calls in flight to finish. */
export function isWindingDown({ status, leaseUntil }: Pick<Run, "status" | "leaseUntil">): boolean {
  return status === "cancelled" && leaseUntil !== null && leaseUntil > new Date();
}

export function toHeading(row: Prisma.RunGetPayload<{ select: typeof HEADING }>): RunHeading {
  const { number, haltReason, epoch, createdAt, finishedAt, skillVersion, datasetVersion } = row;
  const { config, plan } = readPlanned(row);
  const lapsed = row.status === "running" && row.leaseUntil !== null && row.leaseUntil < new Date();
  const status = lapsed ? "interrupted" : row.status;
  return {
    number,
    status,
    haltReason,
    progress: status === "running" ? (row.progress as Progress | null) : null,
    method: config.method,
    kind: config.kind,
    preset: config.preset,
    compares: config.baseline,
    targets: config.targets,
    skill: { ...skillVersion.skill, versionId: skillVersion.id, version: skillVersion.number },
    routed: config.routes ? config.rivals.length : null,
    dataset: { ...datasetVersion.dataset, versionId: datasetVersion.id, version: datasetVersion.number },
    epoch,
    mostEpochs: config.epochs * (config.folds ? LAST_SEARCH : 1),
    inFolds: config.folds !== undefined,
    scores: row.score as HeadlineScores,
    scoredOn: gateUse({ plan }),
    optimistic: plan.optimistic ?? false,
    verdict: row.verdict as Verdict | null,
    rules: row.rules,
    calls: { made: row.callsMade, lost: row.callsLost, budget: isFree(config) ? null : config.maxCalls },
    startedBy: row.createdBy?.name ?? null,
    batchNumber: row.batchPart?.batch.number ?? null,
    createdAt,
    finishedAt,
  };
}
