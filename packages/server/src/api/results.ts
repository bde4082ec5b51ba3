import type { Call } from "@whetstone/core";
import type { Db } from "@whetstone/db";

import type { Actor } from "../access/roles";
import { loadOutcome } from "../runs/download";
import { findRun, rowsOf } from "../runs/find";
import { toCall } from "../workflow/journal-rows";

const CALLS_A_PAGE = 500;

/** A `RunOutcome` as plain JSON text, which is far quicker than superjson for a large run. */
export async function outcomeText(
  db: Db,
  actor: Actor,
  { runNumber }: { runNumber: number },
): Promise<string> {
  const outcome = await loadOutcome(db, actor, runNumber);
  // As on the run's page, how the sealed cases went is withheld until the run is done.
  const withheld = new Set(outcome.state.phase === "done" ? [] : outcome.cases.sealed.map(({ id }) => id));
  return JSON.stringify({ ...outcome, trials: outcome.trials.filter(({ caseId }) => !withheld.has(caseId)) });
}

/** A page of the calls that have ended, in the order of their start. */
export async function endedCalls(
  db: Db,
  actor: Actor,
  runNumber: number,
  cursor: number,
): Promise<{ items: Call[]; nextCursor: number | null }> {
  const run = await findRun(db, actor, runNumber);
  const shown = run.state.phase === "done" ? {} : { purpose: { not: "verdict" } };
  const rows = await db.call.findMany({
    where: { ...rowsOf(run), ...shown, status: { not: "started" }, id: { gt: cursor } },
    orderBy: { id: "asc" },
    take: CALLS_A_PAGE,
  });
  return {
    items: rows.map(toCall),
    nextCursor: rows.length === CALLS_A_PAGE ? Number(rows.at(-1)?.id) : null,
  };
}
