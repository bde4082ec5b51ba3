import { type LiveEpisode, middleCut, type Step, storableJson } from "@whetstone/core";
import { type Db, Prisma, queryDirect } from "@whetstone/db";
import type { Logger } from "pino";

import type { Lease } from "./lease";
import type { Storage } from "./storage";

const WRITE_EVERY_MS = 500;

/** A row is written whole each time that its episode grows, so long texts wait for the finished episode. */
const SHOWN_CHARS = 4000;

const shortened = (step: Step): Step =>
  step.kind === "tool"
    ? { ...step, result: middleCut(step.result, SHOWN_CHARS) }
    : { ...step, text: middleCut(step.text, SHOWN_CHARS) };

async function writeEpisodes(
  db: Db,
  { runId, fence }: Lease,
  episodes: readonly LiveEpisode[],
): Promise<void> {
  const rows = episodes.map((episode) => storableJson({ ...episode, steps: episode.steps?.map(shortened) }));
  await queryDirect(
    db,
    Prisma.sql`
    WITH given AS (
      SELECT r."workspaceId", r.id, e."callKey", e."documentsHash", e."caseId", e.model, e.steps
      FROM "Run" r, jsonb_populate_recordset(NULL::"LiveEpisode", ${JSON.stringify(rows)}::jsonb) e
      WHERE r.id = ${runId} AND r.fence = ${fence} AND r."leaseUntil" IS NOT NULL
    ), ended AS (
      DELETE FROM "LiveEpisode" l USING given g WHERE l."runId" = g.id AND l."callKey" = g."callKey" AND g.steps IS NULL
    )
    INSERT INTO "LiveEpisode" ("workspaceId", "runId", "callKey", "documentsHash", "caseId", model, steps)
    SELECT * FROM given WHERE steps IS NOT NULL
    ON CONFLICT ("runId", "callKey") DO UPDATE SET steps = excluded.steps`,
  );
}

type LiveEpisodes = {
  report(episode: LiveEpisode): void;
  /** Resolves once nothing more will be written. The rows that are left go with the lease. */
  end(): Promise<void>;
};

/** Keeps a step's episodes in the database while they are under way, for the run page. */
export function liveEpisodes(storage: Storage, lease: Lease, log: Logger): LiveEpisodes {
  const changed = new Map<string, LiveEpisode>();
  let writing: Promise<void> | null = null;

  async function write(): Promise<void> {
    const episodes = [...changed.values()];
    changed.clear();
    await storage((db) => writeEpisodes(db, lease, episodes)).catch((error: unknown) => {
      log.warn(
        { err: error, runId: lease.runId },
        "The episodes under way could not be saved for the run page.",
      );
      for (const episode of episodes) changed.set(episode.callKey, changed.get(episode.callKey) ?? episode);
    });
    writing = null;
  }

  const timer = setInterval(() => {
    if (changed.size > 0) writing ??= write();
  }, WRITE_EVERY_MS);
  return {
    report: (episode) => void changed.set(episode.callKey, episode),
    async end() {
      clearInterval(timer);
      await writing;
    },
  };
}

/** Deletes the rows of steps whose server died, in any workspace. A run that was cancelled has no next step to do it. */
export async function clearAbandonedEpisodes(db: Db): Promise<void> {
  await db.$executeRaw`
    DELETE FROM "LiveEpisode" l USING "Run" r
    WHERE r.id = l."runId" AND NOT coalesce(r."leaseUntil" > clock_timestamp(), false)`;
}
