import {
  type Case,
  InputError,
  judgedCount,
  KEYWORD_ROUTER,
  kindOf,
  METHODS_FOR,
  modelsOf,
  type RunSettings,
} from "@whetstone/core";
import { counted } from "@whetstone/core/wording";

import type { RunCommand, RunFlags } from "../flags/flags";
import { pricesFrom } from "./prices";

/** `--model` is for every role that the model can play. */
const anyRole = ({ model = KEYWORD_ROUTER }: RunFlags): string | null =>
  model === KEYWORD_ROUTER ? null : model;

function judgeFrom(flags: RunFlags, cases: readonly Case[]): string | null {
  const count = judgedCount(cases);
  if (count === 0) return null;
  const judge = flags.judgeModel ?? anyRole(flags);
  if (judge !== null) return judge;
  throw new InputError(
    `The dataset has written expectations in ${counted(count, "case")}, which take a language model to judge. Add --judge-model.`,
  );
}

export function settingsFrom(command: RunCommand, cases: readonly Case[], flags: RunFlags): RunSettings {
  const { model, maxCalls, workers, repeats, seed, threshold, timeout } = flags;
  const targets = flags.models ?? (model === undefined ? [] : [model]);
  if (targets.length === 0) {
    throw new InputError("There is no default model. Name one with --model, as in --model openai/ID.");
  }
  const timeoutMs = timeout === undefined ? undefined : Math.round(timeout * 1000);
  const money = { maxCostUsd: flags.maxCost, maxOutputTokens: flags.maxOutputTokens };
  const judge = judgeFrom(flags, cases);
  // A script may price a judge that this dataset does not need.
  const pricesOf = (optimizer: string | null): RunSettings["prices"] =>
    pricesFrom(flags.price ?? [], modelsOf({ targets, optimizer, judge: judge ?? flags.judgeModel }));
  const shared = { ...money, targets, judge, maxCalls, workers, repeats, seed, threshold, timeoutMs };
  if (command === "eval") {
    const baseline = flags.baseline === undefined ? null : flags.baseline === "none" ? "no-skill" : "version";
    return {
      ...shared,
      method: null,
      optimizer: null,
      openSealed: true,
      baseline,
      prices: pricesOf(null),
    };
  }

  const { method = METHODS_FOR[kindOf(cases)][0] } = flags;
  const optimizer = flags.improverModel ?? anyRole(flags);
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
    prices: pricesOf(optimizer),
    needsScore: flags.failUnder !== undefined,
    epochs: flags.iterations,
    effort: flags.improverEffort,
  };
}
