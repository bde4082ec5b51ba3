import type { RunConfig } from "@whetstone/core";

/** What decides which settings a run has, and their defaults. */
export type Job = Pick<RunConfig, "kind" | "method" | "preset">;

type Setting = { label: string; hint: string; applies(job: Job): boolean };

const always = (): boolean => true;
const improving = ({ method }: Job): boolean => method !== null;

/** The numbers that the New run page folds away and a run's Settings tab lists. */
export const ADVANCED_NUMBERS = {
  maxEdits: {
    label: "Edits an epoch",
    hint: "They are kept or rejected together.",
    applies: ({ method }) => method === "edits",
  },
  candidates: {
    label: "Candidates an epoch",
    hint: "Each is gated in turn, so winners merge.",
    applies: ({ method }) => method === "mutations",
  },
  minImprovement: {
    label: "Minimum improvement",
    hint: "Validation must rise by more than this. 0.02 is 2 points.",
    applies: (job) => improving(job) && (job.method !== "rewrite" || job.preset === "auto"),
  },
  selectEpsilon: {
    label: "Margin for one model",
    hint: "How far one target may fall. Under classic, means this close are a tie.",
    applies: (job) => job.method === "rewrite" || (improving(job) && job.preset === "auto"),
  },
  maxDescChars: {
    label: "Description limit",
    hint: "In characters. A longer description loses.",
    applies: (job) => improving(job) && job.kind === "trigger",
  },
  threshold: {
    label: "Trigger threshold",
    hint: "The share of its tries on which a query must load the skill.",
    applies: ({ kind }) => kind === "trigger",
  },
  holdout: {
    label: "Validation share",
    hint: "The cases that the gate decides on.",
    applies: improving,
  },
  repeats: { label: "Repeats", hint: "How often each case is tried.", applies: always },
  workers: { label: "Calls in flight", hint: "The connection's own limit holds too.", applies: always },
  timeoutMs: { label: "Time-out in seconds", hint: "For each attempt at a call.", applies: always },
  maxOutputTokens: {
    label: "Longest answer, in tokens",
    hint: "Reasoning counts too. Under a spending limit, blank means 4,096.",
    applies: always,
  },
  seed: { label: "Seed", hint: "It decides the split and the order of the cases.", applies: always },
  maxPromptChars: {
    label: "Optimizer prompt size",
    hint: "In characters. Lower it for a model with a small context.",
    applies: improving,
  },
} satisfies Partial<Record<keyof RunConfig, Setting>>;

export type AdvancedNumber = keyof typeof ADVANCED_NUMBERS;
export type NumberName = AdvancedNumber | "epochs" | "maxCalls" | "maxCostUsd";

export function advancedNumbersOf(job: Job): AdvancedNumber[] {
  const names = Object.keys(ADVANCED_NUMBERS) as AdvancedNumber[];
  return names.filter((name) => ADVANCED_NUMBERS[name].applies(job));
}

export function hasSurface({ kind, method }: Job): boolean {
  return method === "mutations" && kind === "task";
}

export const PRESETS: Record<RunConfig["preset"], string> = {
  auto: "Auto: few calls, and a verdict",
  classic: "Classic: the published rules, no verdict",
};

export const SURFACES: Record<RunConfig["surface"], string> = {
  both: "The routing table and the body",
  routing: "The routing table",
  body: "The body",
};

export const EFFORTS: Record<RunConfig["effort"], string> = {
  none: "The model's default",
  low: "Low",
  medium: "Medium",
  high: "High",
  xhigh: "Very high",
  max: "The most",
};

/** As it is typed: the time-out is in seconds. */
export function toText(name: NumberName, value: number | null): string {
  if (value === null) return "None";
  return (name === "timeoutMs" ? value / 1000 : value).toLocaleString("en-US", {
    useGrouping: name !== "seed",
    maximumFractionDigits: 20,
  });
}
