import { charCount, countRefusals, findingsOf, type ModelScore, type QueryResult } from "@whetstone/core";
import { describeCautions } from "@whetstone/core/changes";
import { describeRemoved, gateUse, headlineUse, resultOf } from "@whetstone/core/result";
import { describeRules } from "@whetstone/core/rules";
import { describeStop } from "@whetstone/core/summary";
import { counted, describeRefusals, percent } from "@whetstone/core/wording";
import {
  cautionsIn,
  factsOf,
  measurer,
  pairedResult,
  type RunOutcome,
  taskScoresByModel,
} from "@whetstone/formats";

import { describeChanges } from "./changes";
import { quote } from "./progress";
import { describeSections } from "./sections";
import { describeSpending } from "./spending";
import { describeTheseCases } from "./these-cases";
import { describeWork } from "./work";

const share = (value: number | null): string => (value === null ? "none" : percent(value));

function describeModel(score: ModelScore, verbose: boolean): string {
  const { model, accuracy, recall, precision, hits, misses, falseTriggers, rejections, unjudged } = score;
  const rates = `accuracy ${share(accuracy)}, recall ${share(recall)}, precision ${share(precision)}`;
  const counts = [
    counted(falseTriggers, "false trigger"),
    ...(verbose
      ? [counted(hits, "hit"), counted(misses, "miss", "misses"), counted(rejections, "rejection")]
      : []),
    ...(unjudged > 0 ? [`${unjudged} unjudged`] : []),
  ];
  return `  ${model}: ${rates}, ${counts.join(", ")}`;
}

function describeQuery({ pass, triggers, runs, shouldTrigger, rivals, query }: QueryResult): string {
  const word = pass === null ? "unjudged" : pass ? "pass" : "fail";
  const taken = shouldTrigger && rivals[0] ? `, taken by ${rivals[0].name}` : "";
  return `  ${word} ${triggers}/${runs} (should${shouldTrigger ? "" : " not"} trigger${taken}): ${quote(query)}`;
}

/** How the best version did on each model, on the cases behind the run's score. */
function describeModels(outcome: RunOutcome, verbose: boolean): string[] {
  const { best, config } = outcome.state;
  const { on, headline } = measurer(outcome);
  const measured = headline("best");
  if (config.kind === "task") {
    if (config.targets.length < 2) return [];
    return taskScoresByModel(outcome).map(
      ({ model, score }) => `  ${model}: ${share(score.mean)} on ${counted(score.cases, "case")}`,
    );
  }
  return [
    ...(measured.score?.queries?.models ?? []).map((score) => describeModel(score, verbose)),
    ...(verbose ? on(best.hash, "train", "validation", "measured").queries.map(describeQuery) : []),
  ];
}

function describeSearch(outcome: RunOutcome): string[] {
  const { state, usage, epochs } = outcome;
  const paired = pairedResult(outcome);
  const split = gateUse(outcome) === "train" ? "Training" : "Validation";
  const failed = epochs.filter((record) => record.outcome === "failed").length;
  const refusals = describeRefusals(countRefusals(outcome.trials));
  const { description } = state.best.documents;
  const rewritten = description !== state.original.documents.description;
  return [
    ...(rewritten
      ? [`The best description (${counted(charCount(description), "character")}): ${description}`]
      : []),
    ...(failed > 0 ? [`The optimizer gave nothing usable in ${counted(failed, "epoch")}.`] : []),
    ...(usage.trials.unjudged > 0
      ? [`The scores leave out ${counted(usage.trials.unjudged, "unjudged trial")}.`]
      : []),
    ...(refusals ? [`Over the whole run, ${refusals}.`] : []),
    ...(state.paired && state.stop ? [describeStop(state.stop, state.config)] : []),
    ...(paired === null || state.paired
      ? []
      : [
          `${split}: ${percent(paired.before)} for the original, ${percent(paired.after)} for the best, on ${counted(paired.cases, "case")}.`,
        ]),
  ];
}

const CAUTIONS_SHOWN = 5;

/** What a person should know before acting on the result. */
function describeWarnings(outcome: RunOutcome): string[] {
  const cautions = cautionsIn(outcome);
  const removed = describeRemoved(findingsOf(outcome.state));
  const rules = describeRules(outcome.state, outcome.state.phase === "done");
  return [
    ...(rules ? [`${rules.headline} ${rules.detail}`] : []),
    ...[
      ...(removed ? [removed] : []),
      ...(cautions ? describeCautions(cautions, CAUTIONS_SHOWN) : []),
    ].flatMap(({ headline, items }) => [`warning: ${headline}`, ...items.map((item) => `  ${item}`)]),
  ];
}

export function describeOutcome(outcome: RunOutcome, verbose: boolean): string[] {
  const { state, halt } = outcome;
  const spent = describeSpending(outcome);
  if (halt) {
    const kept = state.best.hash === state.original.hash ? [] : ["The edits kept so far are in best_docs."];
    return [
      halt.reason ? `error: The run stopped. ${halt.reason}` : "The run was interrupted.",
      ...kept,
      ...describeWork(outcome),
      ...describeWarnings(outcome),
      ...spent,
    ];
  }
  const { headline, detail } = resultOf(factsOf(outcome));
  const search = state.config.method === null ? [] : describeSearch(outcome);
  const verdict = state.verdict === null ? "" : `Verdict: ${state.verdict}. `;
  const models = describeModels(outcome, verbose);
  const heading =
    state.config.method !== null && models.length > 0
      ? [
          state.paired?.folds
            ? "Each search's best version, on its held-out cases:"
            : `The best version, on the ${headlineUse({ ...outcome.state, plan: outcome.plan })} cases:`,
        ]
      : [];
  return [
    verdict + headline,
    detail,
    ...search,
    ...describeSections(state),
    ...describeChanges(state),
    ...heading,
    ...models,
    ...describeTheseCases(outcome),
    ...describeWork(outcome),
    ...describeWarnings(outcome),
    ...spent,
  ];
}
