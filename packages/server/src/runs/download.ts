import { type Candidate, type Limit, readsFiles } from "@whetstone/core";
import type { Db } from "@whetstone/db";
import { type RunOutcome, renderReport, runResults } from "@whetstone/formats";
import type { Actor } from "../access/roles";
import { findVersion } from "../reviews/version";
import { readTrials } from "../workflow/journal-rows";
import { loadRunCases } from "../workflow/load";
import { epochsOf, findWithHeading } from "./detail";
import { type FoundRun, findRun, rowsOf } from "./find";
import { agentEntries } from "./folder";
import { agreementOf } from "./marks";
import { openingsOf } from "./openings";
import { reportEpisodes } from "./report-episodes";
import { rivalRows } from "./rival-cases";
import { usageOf } from "./usage";

async function skillFilesOf(
  db: Db,
  { workspaceId, skillVersionId, config }: FoundRun,
): Promise<string[] | undefined> {
  if (!readsFiles(config)) return undefined;
  return agentEntries(await findVersion(db, workspaceId, skillVersionId), config.withheld).map(
    ({ path }) => path,
  );
}

export async function loadOutcome(db: Db, actor: Actor, number: number): Promise<RunOutcome> {
  const [run, { skill, dataset }] = await findWithHeading(db, actor, number);
  const { status, state, plan, createdAt } = run;
  const halted = status === "paused" || status === "failed" || status === "cancelled";
  const [epochs, candidates, cases, order, trials, usage] = await Promise.all([
    epochsOf(db, run),
    db.candidate.findMany({
      where: { ...rowsOf(run), epoch: { lte: run.epoch } },
      omit: { workspaceId: true, runId: true, epoch: true },
      orderBy: { number: "asc" },
    }),
    loadRunCases(db, rowsOf(run), run.datasetVersionId),
    db.case.findMany({
      where: { workspaceId: run.workspaceId, versionId: run.datasetVersionId },
      select: { caseId: true },
      orderBy: { position: "asc" },
    }),
    readTrials(db, rowsOf(run)),
    usageOf(db, run),
  ]);
  return {
    source: {
      skill: skill.name,
      skillPath: `${skill.name}@v${skill.version}`,
      datasetPath: `${dataset.name}@v${dataset.version}`,
    },
    state,
    plan,
    epochs,
    candidates: candidates as Candidate[],
    cases,
    caseOrder: [...order, ...rivalRows(run)].map(({ caseId }) => caseId),
    trials,
    skillFiles: await skillFilesOf(db, run),
    usage,
    halt: halted
      ? {
          kind: status,
          reason: run.haltReason ?? undefined,
          limit: (run.haltLimit as Limit | null) ?? undefined,
        }
      : null,
    applied: false,
    optimistic: plan.optimistic ?? false,
    openings: (await openingsOf(db, run, dataset.id)).total,
    agreement: await agreementOf(db, run),
    createdAt,
  };
}

/** The text of the JSON that the command line would print for this run. */
export async function downloadRun(
  db: Db,
  actor: Actor,
  { runNumber }: { runNumber: number },
): Promise<string> {
  return `${JSON.stringify(runResults(await loadOutcome(db, actor, runNumber)), null, 2)}\n`;
}

export async function reportOf(db: Db, actor: Actor, { runNumber }: { runNumber: number }): Promise<string> {
  const outcome = await loadOutcome(db, actor, runNumber);
  const episodes = await reportEpisodes(db, rowsOf(await findRun(db, actor, runNumber)), outcome);
  return renderReport({ ...outcome, episodeOf: ({ callKey }) => episodes[callKey] });
}
