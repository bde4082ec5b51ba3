import { contentKey } from "../cases/case";
import { caseScores } from "../stats/scores";
import type { Failure, TrainingCase } from "../trials/evaluators/failure";
import type { PastResult } from "../trials/ports";
import { optimizerOf } from "./ask-optimizer";
import { prepareBatch } from "./batch";
import type { SearchContext } from "./config";
import { fileRights } from "./file-rights";
import type { Proposal, Proposer, TrainingResult } from "./proposer";
import type { SearchState } from "./state";

/** The one place where cases become training cases. */
export function trainingCases({ ports }: SearchContext): readonly TrainingCase[] {
  return ports.cases.train as readonly TrainingCase[];
}

/** One version's training results, from the trials in the journal. It makes no call. */
async function trainingResult(context: SearchContext, hash: string): Promise<TrainingResult> {
  const train = trainingCases(context);
  const trials = await context.ports.journal.trials(hash);
  const scores = caseScores(trials);
  return {
    judged: train.filter(({ id }) => scores.has(id)).length,
    failures: context.evaluator.failures(train, trials),
  };
}

/** Earlier results on this run's training cases only, since an earlier run may have trained on this run's validation cases. */
async function pastResults(context: SearchContext): Promise<(PastResult & Failure)[]> {
  const past = (await context.ports.past?.()) ?? [];
  if (past.length === 0) return [];
  const byKey = new Map(trainingCases(context).map((testCase) => [contentKey(testCase), testCase]));
  return past
    .flatMap((result) => {
      const testCase = byKey.get(result.contentKey);
      return testCase ? [{ ...result, testCase }] : [];
    })
    .sort((a, b) => a.runsAgo - b.runsAgo);
}

function latestPassRate(past: readonly PastResult[]): number | null {
  const latest = past.filter(({ runsAgo }) => runsAgo === past[0]?.runsAgo);
  return latest.length === 0 ? null : latest.filter(({ score }) => score === 1).length / latest.length;
}

function failedOnce(past: readonly Failure[]): Failure[] {
  const byCase = new Map<string, Failure>();
  for (const { testCase, score, answer, feedback } of past) {
    if (score < 1 && !byCase.has(testCase.id)) byCase.set(testCase.id, { testCase, score, answer, feedback });
  }
  return [...byCase.values()];
}

/** Calls a proposer with what is known about the training cases. It is told nothing about any other case. */
export async function reflect(
  proposer: Proposer,
  state: SearchState,
  context: SearchContext,
  { failures, passRate, round = 1 }: { failures: readonly Failure[]; passRate: number; round?: number },
): Promise<Proposal> {
  const { config, best, rejected, skipped } = state;
  const past = proposer.readsPast ? await pastResults(context) : [];
  const rights = fileRights(context);
  return proposer.propose(
    {
      config,
      documents: best.documents,
      rights,
      train: trainingCases(context),
      failures,
      passRate: { now: passRate, before: state.passRate ?? latestPassRate(past) },
      rejected,
      skipped,
      pastFailures: failedOnce(past),
      isNew: (edits) => prepareBatch(state, edits, proposer, { rights }).idle === null,
      earlierDescriptions: () =>
        Promise.all(
          state.descriptions
            .filter(({ hash }) => hash !== best.hash)
            .map(async ({ hash, description }) => ({
              description,
              ...(await trainingResult(context, hash)),
            })),
        ),
    },
    optimizerOf(context, best.hash, round),
  );
}
