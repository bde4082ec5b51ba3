import type { Db } from "@whetstone/db";
import type { Actor } from "../access/roles";
import { outcomeText } from "../api/results";
import { saveStaged } from "../api/save-staged";
import { findChanges } from "../batches/changes";
import { planBatch } from "../batches/plan";
import { startPart } from "../batches/start-part";
import { exportVersion } from "../cases/export";
import { saveChanges } from "../cases/save-changes";
import { testStoredRuns } from "../compare/these-cases";
import { previewDataset } from "../datasets/preview";
import type { OnProgress } from "../datasets/progress";
import { pushSuite } from "../datasets/push";
import { saveDataset } from "../datasets/service";
import { findStoredCopies } from "../datasets/stored-copies";
import { REVIEW_JOBS } from "../reviews/jobs";
import { findCautions } from "../runs/cautions";
import { createRun } from "../runs/create";
import { downloadRun, reportOf } from "../runs/download";
import { previewPlan } from "../runs/plan";
import { queueResume } from "../runs/resume";
import { SKILL_JOBS } from "../skills/jobs";

type UploadInput = Parameters<typeof saveDataset>[2];

const TABLE = {
  previewDataset: (db: Db, { workspaceId }: Actor, input: UploadInput, onProgress: OnProgress) =>
    previewDataset(db, workspaceId, input, onProgress),
  saveDataset,
  pushSuite,
  findStoredCopies: (db: Db, { workspaceId }: Actor, _input: object) => findStoredCopies(db, workspaceId),
  saveChanges,
  exportVersion,
  previewPlan,
  createRun,
  queueResume,
  saveStaged,
  downloadRun,
  reportOf,
  findCautions,
  testStoredRuns,
  outcomeText,
  planBatch,
  startPart,
  findChanges,
  ...REVIEW_JOBS,
  ...SKILL_JOBS,
};

export type JobName = keyof typeof TABLE;
export type InputOf<Name extends JobName> = Parameters<(typeof TABLE)[Name]>[2];
export type ResultOf<Name extends JobName> = Awaited<ReturnType<(typeof TABLE)[Name]>>;

/** The work that goes through every case of a dataset, or every line of a review or a skill. Inputs and results must survive `structuredClone`. */
export const JOBS: {
  [Name in JobName]: (
    db: Db,
    actor: Actor,
    input: InputOf<Name>,
    onProgress: OnProgress,
  ) => Promise<ResultOf<Name>>;
} = TABLE;
