import { contentKey } from "../cases/case";
import { type Documents, hashDocuments } from "../skill/documents";
import { applyEdits } from "../skill/edits/apply";
import type { Edit } from "../skill/edits/edit";
import { caseScores } from "../stats/scores";
import type { Failure } from "../trials/evaluators/failure";
import type { PastResult } from "../trials/ports";
import { optimizerOf } from "./ask-optimizer";
import { prepareBatch } from "./batch";
import type { SearchContext } from "./config";
import { fileRights } from "./file-rights";
import { dated, hindsightOf, withRelapse } from "./hindsight";
import type { Proposal, Proposer, TrainingResult } from "./proposer";
import { trainingCases } from "./recall";
import type { SearchState } from "./state";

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

type Question = {
  failures: readonly Failure[];
  passRate: number;
  round?: number;
  /** Edits that the optimizer is to treat as already made. */
  held?: readonly Edit[];
  /** Told of each call that the optimizer has been sent. */
  onCall?(): void;
};

/** Calls a proposer with what is known about the training cases. It is told nothing about any other case. */
export async function reflect(
  proposer: Proposer,
  state: SearchState,
  context: SearchContext,
  { failures, passRate, round = 1, held = [], onCall }: Question,
): Promise<Proposal> {
  const { config, best, rejected, skipped } = state;
  const past = proposer.readsPast ? await pastResults(context) : [];
  const rights = fileRights(context);
  const bestWith = (edits: readonly Edit[]): Documents =>
    applyEdits(best.documents, edits, proposer.editable, rights).documents;
  const documents = bestWith(held);
  const shown = { hash: hashDocuments(documents), held };
  const hindsight =
    config.preset === "auto" &&
    (await hindsightOf(state, context, shown, (edits) => hashDocuments(bestWith(edits))));
  const ask = optimizerOf(context, best.hash, round);
  return proposer.propose(
    {
      config,
      documents,
      rights,
      train: trainingCases(context),
      failures: failures.map((failure) => withRelapse(dated(failure, state, context, shown), state)),
      passRate: { now: passRate, before: state.passRate ?? latestPassRate(past) },
      rejected,
      skipped,
      pastFailures: failedOnce(past).map((failure) =>
        hindsight ? { ...failure, from: "earlier-run" } : failure,
      ),
      ...(hindsight && { hindsight }),
      isNew: (edits) =>
        prepareBatch({ ...state, best: { ...best, documents } }, edits, proposer, { rights }).idle === null,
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
    async (...question) => {
      const result = await ask(...question);
      onCall?.();
      return result;
    },
  );
}
