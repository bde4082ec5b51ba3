import type { Db, Run, Tx } from "@whetstone/db";

import type { Actor } from "../access/roles";
import { NotFoundError } from "../errors";
import type { Stamp } from "../remembered";
import { readStored, type StoredRun } from "./stored";

export type FoundRun = Omit<Run, keyof StoredRun> & StoredRun;

export async function findRun(db: Db | Tx, { workspaceId }: Actor, number: number): Promise<FoundRun> {
  const run = await db.run.findUnique({ where: { workspaceId_number: { workspaceId, number } } });
  if (!run) throw new NotFoundError("run");
  return readStored(run);
}

/** The filter for a run's own rows. */
export function rowsOf({ id, workspaceId }: Pick<Run, "id" | "workspaceId">): {
  runId: string;
  workspaceId: string;
} {
  return { runId: id, workspaceId };
}

/**
 * The stamp under which a run's results are cached. Only a done run has one, since only its calls and trials are final.
 */
export function stampOf({ status, fence }: Pick<Run, "status" | "fence">): Stamp {
  return status === "done" ? fence : null;
}
