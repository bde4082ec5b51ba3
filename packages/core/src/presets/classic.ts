import { BudgetError } from "../loop/halt";
import { measure, trialsPerCase } from "../loop/measure";
import { counted, describeCounts } from "../wording";
import { type ClassicParts, classicEpoch } from "./classic-epoch";
import { epochRecord, type Procedure } from "./procedure";

/** Score on all of validation, reflect on all of train, and gate each batch on all of validation. */
export function classic(parts: ClassicParts): Procedure {
  return {
    plan(config, { train, validation }) {
      const { epochs } = config;
      const trials = trialsPerCase(config);
      return [
        { label: "Starting score", role: "target", times: 1, each: validation * trials },
        { label: "Training", role: "target", times: epochs, each: train * trials },
        { label: "Optimizer", role: "optimizer", times: epochs, each: parts.proposer.mostCalls },
        { label: "Validation", role: "target", times: epochs, each: validation * trials },
      ];
    },

    leastCalls(config, { train, validation }) {
      const trials = trialsPerCase(config);
      return validation * trials + (config.epochs > 0 ? (train + validation) * trials + 1 : 0);
    },

    async baseline(state, context) {
      const { labels, validation } = context.ports.cases;
      if (validation.length * trialsPerCase(state.config) > state.config.maxCalls) throw new BudgetError();
      const { score } = await measure(context, {
        evaluator: parts.evaluator(labels),
        subject: state.original,
        cases: validation,
        purpose: "validation",
      });
      const original = { ...state.original, validation: score };
      const note = `The original on ${counted(validation.length, "validation case")}: ${describeCounts(score)}.`;
      return {
        state: { ...state, original, best: original, stop: score.mean === 1 ? "validation-perfect" : null },
        record: epochRecord({
          epoch: 0,
          outcome: "baseline",
          note,
          parentHash: original.hash,
          validationAfter: score,
        }),
        candidates: [],
      };
    },

    epoch: (state, context) => classicEpoch(parts, state, context),

    // The gate chose on validation and nothing else was measured, so no gain is claimed.
    async verdict(state) {
      const verdict = state.best.hash === state.original.hash ? "unchanged" : "untested";
      return { state: { ...state, verdict }, record: null, candidates: [] };
    },
  };
}
