import type { Documents, EpochRecord, RunState } from "@whetstone/core";
import type { Db } from "@whetstone/db";
import { runResults } from "@whetstone/formats";

import type { Actor } from "../access/roles";
import { NotFoundError } from "../errors";
import { type FoundRun, findRun, rowsOf } from "./find";
import { HEADING, type RunHeading, toHeading } from "./heading";
import type { StoredRun } from "./stored";
import { type RunUsage, usageOf } from "./usage";

type CandidateHeading = {
  number: number;
  epoch: number;
  parent: number | null;
  kept: boolean;
  reason: string;
};

export type RunDetail = RunHeading &
  Omit<StoredRun, "state"> &
  Pick<RunState, "stop" | "measurement"> & {
    /** The number of the best candidate. 0 is the original. */
    best: number;
    /** The baseline, then each epoch. */
    epochs: EpochRecord[];
    candidates: CandidateHeading[];
    usage: RunUsage;
  };

/** Up to the epoch of the state that was read, so that a commit in between cannot mix two moments. */
async function epochsOf(db: Db, run: FoundRun): Promise<EpochRecord[]> {
  const rows = await db.epoch.findMany({
    where: { ...rowsOf(run), number: { lte: run.epoch } },
    orderBy: { number: "asc" },
  });
  return rows.map(({ record }) => record as EpochRecord);
}

async function findWithHeading(db: Db, actor: Actor, number: number): Promise<[FoundRun, RunHeading]> {
  const run = await findRun(db, actor, number);
  const { createdBy, skillVersion, datasetVersion } = HEADING;
  const names = await db.run.findUniqueOrThrow({
    where: { id: run.id, workspaceId: run.workspaceId },
    select: { createdBy, skillVersion, datasetVersion },
  });
  return [run, toHeading({ ...run, ...names })];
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
  const { stop, measurement } = state;
  return {
    ...heading,
    config,
    plan,
    models,
    stop,
    measurement,
    best: state.best.candidate,
    epochs,
    candidates,
    usage,
  };
}

export async function findCandidate(
  db: Db,
  run: FoundRun,
  number: number,
): Promise<{ hash: string; documents: Documents }> {
  const candidate = await db.candidate.findFirst({ where: { ...rowsOf(run), number } });
  if (!candidate) throw new NotFoundError("candidate");
  return { hash: candidate.hash, documents: candidate.documents as Documents };
}

/** The text of the JSON that the command line would print for this run. */
export async function downloadRun(db: Db, actor: Actor, number: number): Promise<string> {
  const [run, { skill, dataset }] = await findWithHeading(db, actor, number);
  const { status, state, plan, createdAt } = run;
  const halted = status === "paused" || status === "failed" || status === "cancelled";
  const results = runResults({
    source: {
      skill: skill.name,
      skillPath: `${skill.name}@v${skill.version}`,
      datasetPath: `${dataset.name}@v${dataset.version}`,
    },
    state,
    plan,
    epochs: await epochsOf(db, run),
    usage: await usageOf(db, run),
    halt: halted ? { kind: status, reason: run.haltReason ?? undefined } : null,
    applied: false,
    createdAt,
  });
  return `${JSON.stringify(results, null, 2)}\n`;
}
