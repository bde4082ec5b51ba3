import type { Db, Prisma, Tx } from "@whetstone/db";

import { NotFoundError } from "../errors";

export type Target = { runNumber: number } | { datasetId: string } | { skillId: string };

/** What was asked for, and the runs that cannot stay without it. */
export type Doomed = {
  kind: "run" | "dataset" | "skill";
  id: string;
  workspaceId: string;
  /** Its name, or such as "run 3". */
  label: string;
  versions: number;
  runs: Prisma.RunWhereInput;
};

async function doomRun(db: Db | Tx, workspaceId: string, number: number): Promise<Doomed> {
  const run = await db.run.findFirst({ where: { workspaceId, number }, select: { id: true } });
  if (!run) throw new NotFoundError("run");
  const { id } = run;
  return { kind: "run", id, workspaceId, label: `run ${number}`, versions: 0, runs: { workspaceId, id } };
}

const NAMED = { name: true, versions: { select: { id: true } } } as const;

async function doomDataset(db: Db | Tx, workspaceId: string, id: string): Promise<Doomed> {
  const dataset = await db.dataset.findFirst({ where: { workspaceId, id }, select: NAMED });
  if (!dataset) throw new NotFoundError("dataset");
  const runs = { workspaceId, datasetVersion: { datasetId: id } };
  return { kind: "dataset", id, workspaceId, label: dataset.name, versions: dataset.versions.length, runs };
}

/**
 * A run that is compared with a version names it only in its config. It goes too, since nothing would then
 * say which cases that version had seen. A run that had the skill as a rival keeps all that it used of it.
 */
async function doomSkill(db: Db | Tx, workspaceId: string, id: string): Promise<Doomed> {
  const skill = await db.skill.findFirst({ where: { workspaceId, id }, select: NAMED });
  if (!skill) throw new NotFoundError("skill");
  const comparedWith = skill.versions.map((version) => ({
    config: { path: ["baselineVersionId"], equals: version.id },
  }));
  const runs = { workspaceId, OR: [{ skillVersion: { skillId: id } }, ...comparedWith] };
  return { kind: "skill", id, workspaceId, label: skill.name, versions: skill.versions.length, runs };
}

export function findDoomed(db: Db | Tx, workspaceId: string, target: Target): Promise<Doomed> {
  if ("runNumber" in target) return doomRun(db, workspaceId, target.runNumber);
  if ("datasetId" in target) return doomDataset(db, workspaceId, target.datasetId);
  return doomSkill(db, workspaceId, target.skillId);
}

/** Oldest first. */
export function runsOf(db: Db | Tx, { runs }: Doomed): Promise<{ id: string; number: number }[]> {
  return db.run.findMany({ where: runs, select: { id: true, number: true }, orderBy: { number: "asc" } });
}
