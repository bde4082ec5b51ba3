import type { Db, Prisma, Tx } from "@whetstone/db";

import { NotFoundError } from "../errors";

export type Target = { runNumber: number } | { datasetId: string } | { skillId: string };

/** The thing to delete, and the runs that must be deleted with it. */
export type Doomed = {
  kind: "run" | "dataset" | "skill";
  id: string;
  workspaceId: string;
  /** Its name, or a label such as "run 3". */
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
 * Deleting a skill also deletes the runs that used one of its versions as a baseline, since nothing would then say
 * which cases that version had seen. Runs that only had the skill as a rival stay, because they store what they used of
 * it.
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
