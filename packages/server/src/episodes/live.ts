import type { Step } from "@whetstone/core";
import type { Db } from "@whetstone/db";

import type { FoundRun } from "../runs/find";
import { CANDIDATE, type EpisodeHeading, GRADED, type GradedHeading, shownRows } from "./listing";
import { oneLine, showStep } from "./steps";

const MOST_UNDER_WAY = 32;
const MOST_FINISHED = 5;

type UnderWay = EpisodeHeading & {
  steps: number;
  /** The latest step in one line. `tool` is null for a message. */
  last: { tool: string | null; summary: string; failed: boolean } | null;
};

export type LiveEpisodes = {
  /** The oldest first. */
  underWay: UnderWay[];
  /** How many are under way, which may be more than are listed. */
  total: number;
  /** The latest first. */
  finished: GradedHeading[];
};

function briefly(last: Step): UnderWay["last"] {
  const step = showStep(last);
  return step.kind === "tool"
    ? { tool: oneLine(step.name), summary: step.summary, failed: step.failed }
    : { tool: null, summary: oneLine(step.text), failed: false };
}

export async function listLive(db: Db, run: FoundRun): Promise<LiveEpisodes> {
  const [rows, finished] = await Promise.all([
    db.$queryRaw<(EpisodeHeading & { steps: number; last: Step | null; total: number })[]>`
      SELECT t."callKey", t."caseId", t.model, ${CANDIDATE}, jsonb_array_length(t.steps) AS steps,
        t.steps->-1 AS last, (count(*) OVER ())::int AS total
      FROM "LiveEpisode" t WHERE ${shownRows(run)} ORDER BY t."startedAt", t."callKey" LIMIT ${MOST_UNDER_WAY}`,
    db.$queryRaw<GradedHeading[]>`
      SELECT ${GRADED} FROM "Call" c JOIN "Trial" t ON t."runId" = c."runId" AND t."documentsHash" = c."documentsHash"
        AND t."caseId" = c."caseId" AND t."callKey" = c.key
      WHERE c."runId" = ${run.id} AND ${shownRows(run)} ORDER BY c.id DESC LIMIT ${MOST_FINISHED}`,
  ]);
  return {
    underWay: rows.map(({ last, total: _total, ...row }) => ({ ...row, last: last && briefly(last) })),
    total: rows[0]?.total ?? 0,
    finished: finished.filter(({ callKey }) => !rows.some((row) => row.callKey === callKey)),
  };
}
