import type { Episode } from "@whetstone/core";
import type { Db } from "@whetstone/db";
import { type RunOutcome, renderReport } from "@whetstone/formats";

type Shown = Pick<Episode, "transcript" | "work">;

/** The episodes that a run's report shows, by their trials' keys. A run may have too many to load them all. */
export async function reportEpisodes(
  db: Db,
  run: { runId: string; workspaceId: string },
  outcome: RunOutcome,
): Promise<Record<string, Shown>> {
  if (outcome.state.config.harness !== "agent") return {};
  const keys: string[] = [];
  // Only the report knows which trials it picks, so it is made once without their episodes.
  renderReport({ ...outcome, episodeOf: ({ callKey }) => void keys.push(callKey) });
  const rows = await db.call.findMany({
    where: { ...run, key: { in: keys }, status: "answered" },
    select: { key: true, details: true },
  });
  return Object.fromEntries(rows.map(({ key, details }) => [key, details as Shown]));
}
