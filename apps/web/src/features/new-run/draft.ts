import type { MethodName, RunConfig, Tuning } from "@whetstone/core";
import { DEFAULTS } from "@whetstone/core/defaults";

/** The numbers that only a run with a method uses. */
const SEARCH_NUMBERS = ["epochs", "maxEdits", "minImprovement", "holdout", "maxPromptChars"] as const;
const SHARED_NUMBERS = ["maxCalls", "repeats", "workers", "timeoutMs", "seed"] as const;

export type NumberName = (typeof SEARCH_NUMBERS | typeof SHARED_NUMBERS)[number];

/** The settings as typed. Blank text stands for the default, and the time-out is in seconds. */
export type Draft = Record<NumberName | "objective", string> & {
  method: MethodName | null;
  openSealed: boolean;
};

export function toText(name: NumberName, value: number): string {
  return (name === "timeoutMs" ? value / 1000 : value).toLocaleString("en-US", {
    useGrouping: name === "maxCalls" || name === "maxPromptChars",
    maximumFractionDigits: 20,
  });
}

/** Text that is no number gives NaN, which the server refuses with the setting's name and range. */
function toNumber(name: NumberName, text: string): number {
  const plain = /^[1-9]\d{0,2}(,\d{3})+$/.test(text) ? text.replaceAll(",", "") : text;
  const value = /^-?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : Number.NaN;
  return name === "timeoutMs" ? Math.round(value * 1000) : value;
}

/** The defaults, or the settings of an earlier run. */
export function toDraft(config?: RunConfig): Draft {
  const given = { ...DEFAULTS, ...config };
  const method = config ? config.method : "edits";
  const text = (name: Exclude<NumberName, "maxCalls">): string => toText(name, given[name]);
  return {
    method,
    objective: given.objective,
    openSealed: given.openSealed,
    epochs: toText("epochs", method === null ? DEFAULTS.epochs : given.epochs),
    maxCalls: config?.budgetSetByUser ? toText("maxCalls", config.maxCalls) : "",
    maxEdits: text("maxEdits"),
    minImprovement: text("minImprovement"),
    holdout: text("holdout"),
    maxPromptChars: text("maxPromptChars"),
    repeats: text("repeats"),
    workers: text("workers"),
    timeoutMs: text("timeoutMs"),
    seed: text("seed"),
  };
}

/** Only what the form shows for the method, so that a hidden field can never refuse a run. */
export function toTuning(draft: Draft): Tuning {
  const measuring = draft.method === null;
  const tuning: Tuning = measuring ? { openSealed: draft.openSealed } : {};
  if (!measuring && draft.objective.trim() !== "") tuning.objective = draft.objective.trim();
  for (const name of measuring ? SHARED_NUMBERS : [...SHARED_NUMBERS, ...SEARCH_NUMBERS]) {
    const text = draft[name].trim();
    if (text !== "") tuning[name] = toNumber(name, text);
  }
  return tuning;
}
