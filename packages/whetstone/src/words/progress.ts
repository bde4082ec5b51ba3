import {
  type Activity,
  type EpochRecord,
  excerpt,
  GRACE_MS,
  type Progress,
  type RunCases,
  type RunConfig,
  samplesCases,
  type Trial,
  withoutReasoning,
} from "@whetstone/core";
import {
  attemptOutcome,
  describeSearch,
  nameSearch,
  type ShownOutcome,
  shownOutcome,
} from "@whetstone/core/result";

import type { RunEvent, Teller } from "../events";

const QUOTE_CHARS = 100;

export const quote = (text: string): string => JSON.stringify(excerpt(text, QUOTE_CHARS));

const inWords = (outcome: ShownOutcome): string =>
  outcome === "not-shown" ? "not shown to help" : outcome.replace("-", " ");

function describeEpoch(
  { epoch, outcome, note, attempts, applied, skipped }: EpochRecord,
  verbose: boolean,
): string[] {
  const result = inWords(shownOutcome({ outcome, attempts }));
  const headline = outcome === "baseline" ? note : `Epoch ${epoch}: ${result}. ${note}`;
  const mutations = attempts.flatMap((attempt) =>
    attempt.origin
      ? [
          `  ${attemptOutcome(attempt).replace("not-shown", "dropped")} ${attempt.origin.mutation}. ${attempt.reason}`,
        ]
      : [],
  );
  if (!verbose) return [headline, ...mutations];
  return [
    headline,
    ...mutations,
    ...applied.map(
      ({ op, target, file, line, find, text }) =>
        `  ${op}, ${file ?? target} line ${line}: ${quote(text || find)}`,
    ),
    ...skipped.map(
      ({ edit, why }) =>
        `  skipped ${edit.op} ${quote(edit.text || edit.find)}${edit.file ? ` in ${quote(edit.file)}` : ""}: ${why}`,
    ),
  ];
}

function describeTrial({ caseId, model, answer, outcome }: Trial): string {
  const where = `case ${caseId} on ${model}`;
  if (outcome.kind === "unjudged") return `  unjudged ${where}: ${outcome.reason}`;
  const said = quote(withoutReasoning(answer ?? ""));
  if (outcome.score === 1) return `  pass ${where}: ${said}`;
  return `  fail ${where}: ${said} ${outcome.feedback}`;
}

export const STOPPING = `Stopping. Calls in flight have ${GRACE_MS / 1000} seconds to finish.`;

const ACTIVITIES: Record<Activity, string> = {
  control: "control query",
  train: "training",
  screen: "screening",
  validation: "validation",
  verdict: "sealed cases",
  measure: "measuring",
  confirm: "trying again the cases that differed",
  propose: "asking the optimizer",
  shorten: "shortening the description",
};

function describeWork({ epoch, search, activity, done, total }: Progress, folds: RunConfig["folds"]): string {
  const count = ["control", "propose", "shorten"].includes(activity) ? "" : ` ${done}/${total} trials`;
  if (activity === "verdict") return `Verdict, ${folds ? "held-out cases" : ACTIVITIES[activity]}${count}`;
  if (activity === "measure") return `Measuring${count}`;
  const where = search === undefined ? `Epoch ${epoch}` : `${nameSearch(search)}, epoch ${epoch}`;
  return `${epoch === 0 ? "Baseline" : where}, ${ACTIVITIES[activity]}${count}`;
}

export function progressEvent(progress: Progress, { folds }: Pick<RunConfig, "folds"> = {}): RunEvent {
  const { epoch, search, activity, done, total, waiting } = progress;
  const text = describeWork(progress, folds) + (waiting ? ", waiting" : "");
  return {
    type: "progress",
    text,
    epoch,
    ...(search && { search }),
    activity,
    done,
    total,
    waiting: waiting?.message ?? null,
  };
}

/**
 * Makes the function that reports each finished epoch, under a heading for each search of a run in folds. A run that
 * samples its cases has no starting score to report.
 */
export function epochTeller(
  tell: Teller,
  run: Pick<RunConfig, "method" | "preset">,
  verbose: boolean,
): (record: EpochRecord) => void {
  let headed: number | undefined;
  return (record) => {
    const { epoch, search, outcome } = record;
    if (epoch === 0 && samplesCases(run)) return;
    if (search !== undefined && search !== headed)
      tell.say(`${nameSearch(search)}. ${describeSearch(search)}`);
    headed = search;
    const text = describeEpoch(record, verbose).join("\n");
    tell.emit({ type: "epoch", epoch, ...(search && { search }), outcome, text });
  };
}

/** Makes the function that reports each trial on a task set. It never reports sealed cases. */
export function trialTeller(tell: Teller, { kind }: RunConfig, cases: RunCases): (trial: Trial) => void {
  const sealed = new Set(cases.sealed.map(({ id }) => id));
  return (trial) => {
    const { caseId, model, outcome } = trial;
    if (kind !== "task" || sealed.has(caseId)) return;
    tell.emit({
      type: "trial",
      caseId,
      model,
      score: outcome.kind === "judged" ? outcome.score : null,
      text: describeTrial(trial),
    });
  };
}
