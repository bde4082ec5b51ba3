import type { Candidate } from "@whetstone/core";
import { type Cautions, cautionsOf } from "@whetstone/core/changes";
import type { Db } from "@whetstone/db";

import type { Actor } from "../access/roles";
import { loadRunCases } from "../workflow/load";
import { findRun, rowsOf } from "./find";

/**
 * The text that a run's best version has copied from its cases, and the rules that it has removed. It reads every case.
 */
export async function findCautions(
  db: Db,
  actor: Actor,
  { runNumber }: { runNumber: number },
): Promise<Cautions> {
  const run = await findRun(db, actor, runNumber);
  const [candidates, cases] = await Promise.all([
    db.candidate.findMany({
      where: { ...rowsOf(run), kept: true },
      select: { number: true, kept: true, edits: true },
    }),
    loadRunCases(db, rowsOf(run), run.datasetVersionId),
  ]);
  return cautionsOf({
    state: run.state,
    candidates: candidates as Pick<Candidate, "number" | "kept" | "edits">[],
    cases,
  });
}
