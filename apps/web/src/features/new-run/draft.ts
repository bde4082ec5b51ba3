import type { CaseKind, MethodName, RunConfig, Tuning } from "@whetstone/core";
import { defaultsFor, METHODS_FOR } from "@whetstone/core/defaults";

import { advancedNumbersOf, hasSurface, type Job, type NumberName, toText } from "../runs/tuning";

/** The settings as typed. A number that is blank or absent stands for its default, which the job decides. */
export type Draft = Job &
  Pick<RunConfig, "openSealed" | "surface" | "effort"> &
  Partial<Record<NumberName | "objective" | "baseline", string>>;

/** Text that is no number gives NaN, which the server refuses with the setting's name and range. */
export function toNumber(name: NumberName, text: string): number {
  const plain = /^[1-9]\d{0,2}(,\d{3})+$/.test(text) ? text.replaceAll(",", "") : text;
  const value = /^-?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : Number.NaN;
  return name === "timeoutMs" ? Math.round(value * 1000) : value;
}

function numbersOf(job: Job): Exclude<NumberName, "maxCalls">[] {
  return ["maxCostUsd", ...(job.method === null ? [] : (["epochs"] as const)), ...advancedNumbersOf(job)];
}

export function blankDraft(job: Job): Draft {
  const { openSealed, surface, effort } = defaultsFor(job);
  return { ...job, openSealed, surface, effort };
}

/** The settings of an earlier run, with those that were defaults left blank. */
export function toDraft(config: RunConfig & { baselineVersionId?: string }): Draft {
  const { kind, method, preset, openSealed, surface, effort } = config;
  const defaults = defaultsFor(config);
  const draft: Draft = { kind, method, preset, openSealed, surface, effort };
  if (config.objective !== defaults.objective) draft.objective = config.objective;
  if (config.baseline !== null) draft.baseline = config.baselineVersionId ?? config.baseline;
  if (config.budgetSetByUser) draft.maxCalls = toText("maxCalls", config.maxCalls);
  for (const name of numbersOf(config)) {
    if (config[name] !== defaults[name]) draft[name] = toText(name, config[name]);
  }
  return draft;
}

/** For a dataset of this kind. A method that does not work on it gives way to the kind's usual one. */
export function fitTo(draft: Draft, kind: CaseKind): Draft {
  const fitting: readonly MethodName[] = METHODS_FOR[kind];
  const fits = draft.method === null || fitting.includes(draft.method);
  return { ...draft, kind, method: fits ? draft.method : METHODS_FOR[kind][0] };
}

/** Only what the form shows for the job, so that a hidden field can never refuse a run. */
export function toTuning(draft: Draft): Tuning {
  const { method, openSealed, effort, surface, objective = "" } = draft;
  const tuning: Tuning = method === null ? { openSealed } : { effort, preset: draft.preset };
  if (hasSurface(draft)) tuning.surface = surface;
  if (method !== null && objective.trim() !== "") tuning.objective = objective.trim();
  for (const name of ["maxCalls" as const, ...numbersOf(draft)]) {
    const text = draft[name]?.trim().replace(name === "maxCostUsd" ? /^\$/ : "", "") ?? "";
    if (text !== "") tuning[name] = toNumber(name, text);
  }
  return tuning;
}
