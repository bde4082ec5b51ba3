import type { Tuning } from "./config";

/** The settings of `edits` under `classic`, which a measuring run shares. The budget comes from the plan. */
export const DEFAULTS = {
  preset: "classic",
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
  openSealed: false,
} as const satisfies Required<Omit<Tuning, "maxCalls">>;
