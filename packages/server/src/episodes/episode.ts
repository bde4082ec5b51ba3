import { type Case, type FileChange, LIMIT_NAMES, type Step, stepsOf, type Work } from "@whetstone/core";
import { type Db, Prisma } from "@whetstone/db";
import { toCase } from "../datasets/cases";
import type { FoundRun } from "../runs/find";
import { versionHash } from "../runs/second-round";
import { type ShownTrial, trialsByCase } from "../runs/trials";
import { shownCall } from "../runs/withheld";
import { type ShownCheck, showChecks } from "./checks";
import {
  CANDIDATE,
  type EpisodeHeading,
  episodesOfCase,
  type GradedHeading,
  nextFailing,
  shownRows,
} from "./listing";
import { type ShownStep, showStep } from "./steps";

/** A file that the agent changed, or one that it left as it was and a check read. */
type ShownFile = FileChange | { path: string; change: "unchanged"; after: string };

export type ShownEpisode = EpisodeHeading & {
  testCase: Case;
  /** The agent is still at work, so its steps may grow. */
  underWay: boolean;
  /** Null until the episode is graded. */
  trial: ShownTrial | null;
  checks: ShownCheck[];
  steps: ShownStep[];
  files: ShownFile[];
  /** Null unless an agent finished it. `stoppedAt` names the limit that ended it. */
  work: (Pick<Work, "turns" | "read" | "missing" | "durationMs"> & { stoppedAt: string | null }) | null;
  tokens: number | null;
  /** The case's episodes in this run, with this one among them once it is graded. */
  ofCase: GradedHeading[];
  /** The key of an episode of the next case that the same version fails. */
  nextFailing: string | null;
};

type Found = EpisodeHeading & {
  documentsHash: string;
  answer: string | null;
  tokens: number | null;
  details: { transcript?: unknown[]; work?: Work } | null;
};

const HEADING = Prisma.sql`t."caseId", t.model, t."documentsHash", ${CANDIDATE}`;

/** The row of an episode under way is read first, so that one which ends meanwhile is still found. */
async function findEpisode(
  db: Db,
  run: FoundRun,
  key: string,
): Promise<{ found?: Found; underWay: boolean }> {
  const [live] = await db.$queryRaw<Found[]>`
    SELECT ${HEADING}, t."callKey", NULL AS answer, NULL::int AS tokens, jsonb_build_object('transcript', t.steps) AS details
    FROM "LiveEpisode" t WHERE ${shownRows(run)} AND t."callKey" = ${key}`;
  const [saved] = await db.$queryRaw<Found[]>`
    SELECT ${HEADING}, t.key AS "callKey", t.answer, t."inputTokens" + t."outputTokens" AS tokens, t.details
    FROM "Call" t WHERE ${shownRows(run)} AND ${shownCall(run)} AND t.key = ${key}
      AND t.role = 'target' AND t.part IS DISTINCT FROM 'turn'`;
  const underWay = live !== undefined && (saved?.answer ?? null) === null;
  return { found: underWay ? live : saved, underWay };
}

/** A chat has no transcript, and nor has an episode that failed, so their steps are the input and any reply. */
function stepsIn({ details, answer }: Found, { input }: Case): Step[] {
  const steps = stepsOf(details ?? {});
  if (steps.length > 0) return steps;
  return [{ kind: "user", text: input }, ...(answer ? [{ kind: "assistant" as const, text: answer }] : [])];
}

function filesOf({ changes, observations }: Work, checks: readonly ShownCheck[]): ShownFile[] {
  const wanted = new Set(checks.flatMap(({ paths = [] }) => paths));
  for (const { path } of changes) wanted.delete(path);
  const unchanged = observations
    .flatMap((seen) => (seen?.kind === "files" ? seen.files : []))
    .flatMap(({ path, text }): ShownFile[] =>
      text !== undefined && wanted.delete(path) ? [{ path, change: "unchanged", after: text }] : [],
    );
  return [...changes, ...unchanged];
}

/** One episode in full. Null when the run has none with this key, or may not show it yet. */
export async function getEpisode(db: Db, run: FoundRun, key: string): Promise<ShownEpisode | null> {
  const { found, underWay } = await findEpisode(db, run, key);
  if (!found) return null;
  const { callKey, caseId, model, candidate, secondRound, documentsHash, tokens } = found;
  const row = await db.case.findFirst({
    where: { workspaceId: run.workspaceId, versionId: run.datasetVersionId, caseId },
  });
  if (!row) return null;
  const [trialsOf, ofCase, next] = await Promise.all([
    trialsByCase(db, run, documentsHash, [caseId]),
    episodesOfCase(db, run, caseId),
    nextFailing(db, run, versionHash(documentsHash), row.position),
  ]);
  const testCase = toCase(row);
  const work = found.details?.work;
  const trial = underWay ? undefined : trialsOf(caseId).find((each) => each.callKey === key);
  const checks = trial ? showChecks(testCase.checks ?? [], trial, work?.observations ?? []) : [];
  return {
    ...{ callKey, caseId, model, candidate, secondRound, underWay, checks, tokens, ofCase },
    testCase,
    trial: trial ?? null,
    steps: stepsIn(found, testCase).map(showStep),
    files: work ? filesOf(work, checks) : [],
    work: work
      ? {
          ...{ turns: work.turns, read: work.read, missing: work.missing, durationMs: work.durationMs },
          stoppedAt: work.limit ? LIMIT_NAMES[work.limit] : null,
        }
      : null,
    nextFailing: next,
  };
}
