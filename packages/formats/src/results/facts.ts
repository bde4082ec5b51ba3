import { findingsOf } from "@whetstone/core";
import { headlineScores, type RunFacts } from "@whetstone/core/result";

import type { RunOutcome } from "./outcome";
import { pairedResult } from "./scores";

/** A run as the result model takes it. */
export function factsOf(outcome: RunOutcome): RunFacts {
  const { state, halt, plan, epochs, usage } = outcome;
  return {
    ...{ ...state, plan, epochs, usage },
    status: halt?.kind ?? (state.phase === "done" ? "done" : "running"),
    haltReason: halt?.reason ?? null,
    findings: findingsOf(state),
    scores: headlineScores(state),
    comparison:
      state.paired ??
      state.measurement?.compared ??
      (state.best.hash === state.original.hash ? null : pairedResult(outcome)),
  };
}
