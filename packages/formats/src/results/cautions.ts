import type { RunState } from "@whetstone/core";
import { type Cautions, cautionsOf } from "@whetstone/core/changes";

import type { RunOutcome } from "./outcome";
import type { OptimizeResult } from "./types";

/** Finding the cautions reads every case, so the summary, the JSON and the report of a run share one result. */
const found = new WeakMap<RunState, Cautions>();

/** Null for a run that only measures, and while an optimization is still going. */
export function cautionsIn(outcome: RunOutcome): Cautions | null {
  const { state, halt } = outcome;
  if (state.config.method === null || (state.phase !== "done" && halt === null)) return null;
  const cautions = found.get(state) ?? cautionsOf(outcome);
  found.set(state, cautions);
  return cautions;
}

export function cautionsJson(outcome: RunOutcome): Pick<OptimizeResult, "copied_text" | "removed_rules"> {
  const cautions = cautionsIn(outcome);
  if (!cautions) return { copied_text: null, removed_rules: null };
  const { copied, removedRules } = cautions;
  return {
    copied_text: {
      cases: copied.count,
      sealed_cases: copied.sealedCount,
      passages: copied.listed.map(({ caseId, kind, text }) => ({ case_id: caseId, kind, text })),
    },
    removed_rules: { count: removedRules.count, rules: removedRules.listed },
  };
}
