import {
  charCount,
  type Documents,
  type EpochRecord,
  type Findings,
  findingsOf,
  type Limit,
  limitReached,
  type RunState,
  replyLimit,
  type Standing,
  type Usage,
} from "@whetstone/core";
import type { FoldPosition } from "@whetstone/core/result";
import type { Db, Tx } from "@whetstone/db";

import type { Actor } from "../access/roles";
import { NotFoundError } from "../errors";
import { type FoundRun, findRun, rowsOf } from "./find";
import { HEADING, isWindingDown, type RunHeading, toHeading } from "./heading";
import { type Agreement, agreementOf } from "./marks";
import { openingsOf } from "./openings";
import type { StoredRun } from "./stored";
import { usageOf } from "./usage";

type CandidateHeading = {
  number: number;
  epoch: number;
  parent: number | null;
  kept: boolean;
  reason: string;
};

type Scores = Pick<Standing, "train" | "validation">;

export type RunDetail = RunHeading &
  Omit<StoredRun, "state"> &
  Pick<RunState, "stop" | "measurement" | "paired" | "upgrade" | "worths"> &
  FoldPosition & {
    /** The number of the best candidate. 0 is the original. */
    best: number;
    /** The latest scores of the original and the best version. A later epoch may have filled them in. */
    standings: Record<"original" | "best", Scores>;
    /** The token limit on each target's replies, in the order of the targets. Null means no limit. */
    replyLimits: (number | null)[];
    /** Whether the version that it started from is the live one now. */
    onLiveVersion: boolean;
    /** The baseline, then each epoch. */
    epochs: EpochRecord[];
    candidates: CandidateHeading[];
    usage: Usage;
    /** What the method has learnt about the skill, if it reports any such thing. */
    findings: Findings | null;
    /** The limit that ended the run, or that lost requests have used up. The run can be resumed with a higher one. */
    limitReached: Limit | null;
    /** The run is cancelled, but its calls in flight are still finishing, so its usage may yet change. */
    windingDown: boolean;
    /** The numbers of the finished run that this one continues, and of the run that continues this one. */
    continues: number | null;
    continuedAs: number | null;
    /** Null for a run with no judge. */
    agreement: Agreement | null;
    /**
     * How many runs have opened this dataset's sealed cases, in any dataset that has them: in
     * total, and before this run.
     */
    openings: { total: number; before: number };
    /** What a measuring run compares with, when that is a version. */
    baseline: { name: string; version: number } | null;
  };

/**
 * Reads epochs only up to that of the state already read, so that the result is consistent even if a
 * step commits meanwhile.
 */
export async function epochsOf(db: Db | Tx, run: FoundRun): Promise<EpochRecord[]> {
  const rows = await db.epoch.findMany({
    where: { ...rowsOf(run), number: { lte: run.epoch } },
    orderBy: { number: "asc" },
  });
  return rows.map(({ record }) => record as EpochRecord);
}

export async function findWithHeading(db: Db, actor: Actor, number: number): Promise<[FoundRun, RunHeading]> {
  const run = await findRun(db, actor, number);
  const { createdBy, skillVersion, datasetVersion, batchPart } = HEADING;
  const names = await db.run.findUniqueOrThrow({
    where: { id: run.id, workspaceId: run.workspaceId },
    select: { createdBy, skillVersion, datasetVersion, batchPart },
  });
  return [run, toHeading({ ...run, ...names })];
}

async function baselineOf(db: Db, { workspaceId, config }: FoundRun): Promise<RunDetail["baseline"]> {
  const id = config.baselineVersionId;
  const select = { number: true, skill: { select: { name: true } } };
  const row =
    id === undefined ? null : await db.skillVersion.findFirst({ where: { id, workspaceId }, select });
  return row && { name: row.skill.name, version: row.number };
}

async function continuationOf(db: Db, { workspaceId, number }: FoundRun): Promise<number | null> {
  const later = await db.run.findFirst({
    where: { workspaceId, continues: number },
    select: { number: true },
  });
  return later?.number ?? null;
}

export async function getRun(db: Db, actor: Actor, number: number): Promise<RunDetail> {
  const [run, heading] = await findWithHeading(db, actor, number);
  const [epochs, usage, candidates] = await Promise.all([
    epochsOf(db, run),
    usageOf(db, run),
    db.candidate.findMany({
      where: { ...rowsOf(run), epoch: { lte: run.epoch } },
      select: { number: true, epoch: true, parent: true, kept: true, reason: true },
      orderBy: { number: "asc" },
    }),
  ]);
  const { config, plan, models, state } = run;
  const { stop, measurement, paired, original, best, folds } = state;
  return {
    ...heading,
    config,
    plan,
    models,
    stop,
    measurement,
    paired,
    upgrade: state.upgrade,
    worths: state.worths,
    ...(folds && {
      folds: {
        abandoned: folds.abandoned,
        bests: folds.bests.map(({ candidate, limit, tested }) => ({ candidate, limit, tested })),
      },
    }),
    openings: await openingsOf(db, run, heading.dataset.id),
    baseline: await baselineOf(db, run),
    agreement: await agreementOf(db, run),
    best: best.candidate,
    standings: {
      original: { train: original.train, validation: original.validation },
      best: { train: best.train, validation: best.validation },
    },
    replyLimits: config.targets.map((model) => replyLimit(config, "target", model) ?? null),
    onLiveVersion:
      (await db.skill.count({ where: { workspaceId: run.workspaceId, liveVersionId: run.skillVersionId } })) >
      0,
    epochs,
    candidates,
    usage,
    findings: findingsOf(state),
    limitReached: (run.haltLimit as Limit | null) ?? limitReached(state),
    windingDown: isWindingDown(run),
    continues: run.continues,
    continuedAs: await continuationOf(db, run),
  };
}

export async function findCandidate(
  db: Db,
  run: FoundRun,
  number: number,
): Promise<{ hash: string; documents: Documents; descriptionChars: number }> {
  const candidate = await db.candidate.findFirst({ where: { ...rowsOf(run), number } });
  if (!candidate) throw new NotFoundError("candidate");
  const documents = candidate.documents as Documents;
  return { hash: candidate.hash, documents, descriptionChars: charCount(documents.description) };
}
