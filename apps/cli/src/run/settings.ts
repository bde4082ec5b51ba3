import { type CaseKind, InputError, KEYWORD_ROUTER, METHODS_FOR, type RunSettings } from "@whetstone/core";

import type { RunCommand, RunFlags } from "../flags/flags";
import { pricesFrom } from "./prices";

export function settingsFrom(command: RunCommand, kind: CaseKind, flags: RunFlags): RunSettings {
  const { model, maxCalls, workers, repeats, seed, threshold, timeout } = flags;
  const targets = flags.models ?? (model === undefined ? [] : [model]);
  if (targets.length === 0) {
    throw new InputError("There is no default model. Name one with --model, as in --model openai/ID.");
  }
  const timeoutMs = timeout === undefined ? undefined : Math.round(timeout * 1000);
  const money = { maxCostUsd: flags.maxCost, maxOutputTokens: flags.maxOutputTokens };
  const pricesOf = (models: string[]): RunSettings["prices"] => pricesFrom(flags.price ?? [], models);
  const shared = { ...money, targets, maxCalls, workers, repeats, seed, threshold, timeoutMs };
  if (command === "eval") {
    const baseline = flags.baseline === undefined ? null : flags.baseline === "none" ? "no-skill" : "version";
    return {
      ...shared,
      method: null,
      optimizer: null,
      openSealed: true,
      baseline,
      prices: pricesOf(targets),
    };
  }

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
    prices: pricesOf(optimizer === null ? targets : [...targets, optimizer]),
    needsScore: flags.failUnder !== undefined,
    epochs: flags.iterations,
    effort: flags.improverEffort,
  };
}
