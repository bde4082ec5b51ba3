import type { Call } from "@whetstone/core";
import type { Call as CallRow, Db } from "@whetstone/db";

import type { Actor } from "../access/roles";
import { HAS_EPISODE } from "../runs/counted-calls";
import { loadOutcome } from "../runs/download";
import { type FoundRun, findRun, rowsOf } from "../runs/find";
import { reportEpisodes } from "../runs/report-episodes";
import { ACTIVE } from "../runs/stored";
import { shownCall } from "../runs/withheld";
import { toCall } from "../workflow/journal-rows";

/** An episode is as large as many calls. */
const CALLS_A_PAGE = { chat: 500, agent: 25 };

/**
 * A `RunOutcome` as plain JSON text, which is far quicker than superjson for a large run. Once the run has stopped, it
 * also has the `episodes` that its report shows.
 */
export async function outcomeText(
  db: Db,
  actor: Actor,
  { runNumber }: { runNumber: number },
): Promise<string> {
  const outcome = await loadOutcome(db, actor, runNumber);
  // As on the run's page, how the sealed cases went is withheld until the run is done.
  const withheld = new Set(outcome.state.phase === "done" ? [] : outcome.cases.sealed.map(({ id }) => id));
  const shown = { ...outcome, trials: outcome.trials.filter(({ caseId }) => !withheld.has(caseId)) };
  const run = await findRun(db, actor, runNumber);
  const episodes = ACTIVE.includes(run.status) ? {} : await reportEpisodes(db, rowsOf(run), shown);
  return JSON.stringify({ ...shown, episodes });
}

/** What the turns of each answered episode among these rows cost. It is null when the cost of one is not known. */
async function costsOf(db: Db, run: FoundRun, rows: readonly CallRow[]): Promise<Map<string, number | null>> {
  const keys = rows.flatMap(({ key, part, status }) =>
    part === "episode" && status === "answered" ? key : [],
  );
  if (keys.length === 0) return new Map();
  const sums = await db.$queryRaw<{ episode: string; usd: number | null }[]>`
    SELECT split_part(key, ':', 1) AS episode, CASE WHEN count("costUsd") = count(*) THEN sum("costUsd") END AS usd
    FROM "Call" WHERE "workspaceId" = ${run.workspaceId} AND "runId" = ${run.id} AND part = 'turn'
      AND status = 'answered' AND split_part(key, ':', 1) = ANY (${keys}::text[]) GROUP BY 1`;
  return new Map(sums.map(({ episode, usd }) => [episode, usd]));
}

/**
 * A page of the calls that have ended, in the order of their start. An episode with an answer takes the place of its
 * turns, and has their cost, as in a run on the command line.
 */
export async function endedCalls(
  db: Db,
  actor: Actor,
  runNumber: number,
  cursor: number,
): Promise<{ items: Call[]; nextCursor: number | null }> {
  const run = await findRun(db, actor, runNumber);
  const size = CALLS_A_PAGE[run.config.harness];
  const rows = await db.$queryRaw<CallRow[]>`
    SELECT c.* FROM "Call" c
    WHERE "workspaceId" = ${run.workspaceId} AND "runId" = ${run.id} AND id > ${cursor} AND status <> 'started'
      AND ${shownCall(run)} AND (part IS DISTINCT FROM 'turn' OR NOT ${HAS_EPISODE})
    ORDER BY id LIMIT ${size}`;
  const costs = await costsOf(db, run, rows);
  return {
    items: rows.map((row) =>
      toCall(costs.has(row.key) ? { ...row, costUsd: costs.get(row.key) ?? null } : row),
    ),
    nextCursor: rows.length === size ? Number(rows.at(-1)?.id) : null,
  };
}
