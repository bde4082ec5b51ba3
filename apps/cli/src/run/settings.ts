import { type CaseKind, InputError, KEYWORD_ROUTER, METHODS_FOR, type RunSettings } from "@whetstone/core";

import type { RunCommand, RunFlags } from "../flags/flags";

export function settingsFrom(command: RunCommand, kind: CaseKind, flags: RunFlags): RunSettings {
  const { model, maxCalls, workers, repeats, seed, threshold, timeout } = flags;
  const targets = flags.models ?? (model === undefined ? [] : [model]);
  if (targets.length === 0) {
    throw new InputError("There is no default model. Name one with --model, as in --model openai/ID.");
  }
  const timeoutMs = timeout === undefined ? undefined : Math.round(timeout * 1000);
  const shared = { targets, maxCalls, workers, repeats, seed, threshold, timeoutMs };
  if (command === "eval") return { ...shared, method: null, optimizer: null, openSealed: true };

  const { method = METHODS_FOR[kind][0] } = flags;
  // `--model` is for every role that the model can play.
  const optimizer = flags.improverModel ?? (model === KEYWORD_ROUTER ? undefined : model) ?? null;
  if (optimizer === null && method !== "mutations") {
    throw new InputError(
      `The ${method} method needs a language model to propose changes. Add --improver-model, or use --method mutations, which needs none.`,
    );
  }
  const { preset, objective, maxEdits, minImprovement, holdout, maxPromptChars } = flags;
  const { selectEpsilon, maxDescChars, surface, candidates } = flags;
  return {
    ...shared,
    ...{ method, optimizer, preset, objective, maxEdits, minImprovement, holdout, maxPromptChars },
    ...{ selectEpsilon, maxDescChars, surface, candidates },
    epochs: flags.iterations,
    effort: flags.improverEffort,
  };
}
