import type { Case } from "../cases/case";
import { canRun } from "../cases/left-out";
import { FEWEST_CASES_TO_FOLD } from "../limits";
import type { Unbudgeted } from "../search/config";
import { sealsCases } from "../search/presets";
import type { RunConfig, RunSettings } from "./config";

/**
 * Has `auto` learn from every case of a tiny set, and decide on them too, unless someone chose a split. A handful of
 * validation cases often has none that a good edit fixes, so most edits would be rejected. The result is untested either way.
 */
export function forTinySet(
  config: Unbudgeted<RunConfig>,
  asked: RunSettings,
  all: readonly Case[],
): Unbudgeted<RunConfig> {
  if (!sealsCases(config) || config.claim !== "better" || asked.holdout !== undefined) return config;
  const runnable = all.filter((each) => canRun(each, config));
  if (runnable.length >= FEWEST_CASES_TO_FOLD) return config;
  if (runnable.some(({ split }) => split === "validation")) return config;
  return { ...config, holdout: 0, tooFewToValidate: true };
}
