import type { Db } from "@whetstone/db";

import type { Actor } from "../access/roles";
import { findRefusal, type Refusal } from "./refusal";
import { findDoomed, runsOf, type Target } from "./targets";

type Preview = {
  refusal: Refusal | null;
  /** What would be deleted with it. */
  versions: number;
  runNumbers: number[];
  reviews: number;
  /** The runs of other skills that had it as a rival, which stay. */
  rivalRuns: number;
};

export async function previewDeletion(db: Db, { workspaceId }: Actor, target: Target): Promise<Preview> {
  const doomed = await findDoomed(db, workspaceId, target);
  const { kind, id, versions } = doomed;
  const runs = await runsOf(db, doomed);
  const runIds = runs.map((run) => run.id);
  const asRival = {
    workspaceId,
    id: { notIn: runIds },
    config: { path: ["rivalSkillIds"], array_contains: [id] },
  };
  return {
    refusal: await findRefusal(db, doomed, runIds),
    versions,
    runNumbers: runs.map((run) => run.number),
    reviews: kind === "skill" ? await db.review.count({ where: { workspaceId, skillId: id } }) : 0,
    rivalRuns: kind === "skill" ? await db.run.count({ where: asRival }) : 0,
  };
}
