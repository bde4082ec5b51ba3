import type { CaseKind } from "../cases/case";
import { LIMITS } from "../limits";
import type { MethodName, Tuning } from "./config";

type Defaults = Required<Omit<Tuning, "maxCalls">>;

type Job = { kind: CaseKind; method: MethodName | null; preset?: Tuning["preset"] };

const BASE: Defaults = {
  preset: "classic",
  maxCostUsd: null,
  maxOutputTokens: null,
  objective:
    "Make the agent answer more cases like these correctly. Keep the documents short, general and true to their purpose.",
  epochs: 5,
  maxEdits: 3,
  minImprovement: 0,
  holdout: 0.5,
  maxPromptChars: 100_000,
  workers: 8,
  repeats: 1,
  timeoutMs: 120_000,
  seed: 0,
  threshold: 0.5,
  selectEpsilon: 0.05,
  maxDescChars: LIMITS.descriptionChars,
  effort: "high",
  candidates: 5,
  surface: "both",
  openSealed: false,
};

const TRIGGERS: Partial<Defaults> = {
  objective: "Make the skill load for the requests that it is meant for, and for no others.",
  workers: 10,
  repeats: 3,
  timeoutMs: 90_000,
};

/** The methods that work on each kind of dataset. The first is the default. */
export const METHODS_FOR = {
  task: ["edits", "mutations"],
  trigger: ["rewrite", "mutations"],
} as const satisfies Record<CaseKind, MethodName[]>;

/** Every default but the budget, which comes from the plan. */
export function defaultsFor({ kind, method, preset = "auto" }: Job): Defaults {
  return {
    ...BASE,
    ...(kind === "trigger" ? TRIGGERS : {}),
    ...(method === "rewrite" ? { holdout: 0.4, seed: 42 } : {}),
    ...(preset === "auto" ? { preset, holdout: 0.4, epochs: LIMITS.epochs, maxEdits: 4 } : {}),
  };
}
