import { InputError, type RunSettings } from "@whetstone/core";

import type { RunCommand, RunFlags } from "../flags/flags";

export function settingsFrom(command: RunCommand, flags: RunFlags): RunSettings {
  const { model, maxCalls, workers, repeats, seed, timeout } = flags;
  const targets = flags.models ?? (model === undefined ? [] : [model]);
  if (targets.length === 0) {
    throw new InputError("There is no default model. Name one with --model, as in --model openai/ID.");
  }
  const timeoutMs = timeout === undefined ? undefined : Math.round(timeout * 1000);
  const shared = { targets, maxCalls, workers, repeats, seed, timeoutMs };
  if (command === "eval") return { ...shared, method: null, optimizer: null, openSealed: true };

  const optimizer = flags.improverModel ?? model;
  if (optimizer === undefined) {
    throw new InputError(
      "No model is named to propose edits. Add --improver-model, or --model for every role.",
    );
  }
  const {
    method = "edits",
    preset,
    objective,
    iterations,
    maxEdits,
    minImprovement,
    holdout,
    maxPromptChars,
  } = flags;
  const search = { preset, objective, epochs: iterations, maxEdits, minImprovement, holdout, maxPromptChars };
  return { ...shared, ...search, method, optimizer };
}
