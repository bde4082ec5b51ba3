// A few validation cases often include none that a good edit fixes, so most good edits would be rejected. On a small set,
// `auto` therefore learns from every case and decides on them too. No verdict is ever reached on those same trials.

import type { Case } from "../cases/case";
import { canRun } from "../cases/left-out";
import type { Unbudgeted } from "../search/config";
import { sealsCases } from "../search/presets";
import type { RunConfig, RunSettings } from "./config";

/** In folds, a search has two thirds of these cases, and validates on 20 of them. */
export const FEWEST_TO_VALIDATE_IN_FOLDS = 75;

/** The same settings with no validation share, if the set has under `fewest` cases and nobody has chosen a split. */
export function unvalidatedUnder(
  fewest: number,
  config: Unbudgeted<RunConfig>,
  asked: RunSettings,
  all: readonly Case[],
): Unbudgeted<RunConfig> {
  if (!sealsCases(config) || config.claim !== "better" || asked.holdout !== undefined) return config;
  const runnable = all.filter((each) => canRun(each, config));
  if (runnable.length >= fewest || runnable.some(({ split }) => split === "validation")) return config;
  return { ...config, holdout: 0, tooFewToValidate: true };
}
