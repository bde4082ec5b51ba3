import { measureWithinBudget, trialsPerCase } from "../loop/measure";
import { paddedInterval } from "../stats/interval";
import { caseScores } from "../stats/scores";
import type { Procedure } from "./procedure";

/** A run with no method: one pass over the cases. */
export const measuring: Procedure = {
  plan: (config, { measured }) => [
    { label: "Measuring", role: "target", times: trialsPerCase(config), each: measured },
  ],

  leastCalls: (config, { measured }) => Math.ceil((trialsPerCase(config) * measured * 4) / 5),

  async baseline(state, context) {
    const { measured } = context.ports.cases;
    const { trials, score, budgetRanOut } = await measureWithinBudget(context, {
      subject: state.original,
      cases: measured,
      purpose: "measure",
    });
    const scores = [...caseScores(context.evaluator.settle(measured, trials)).values()];
    const interval = score.mean === null ? null : paddedInterval(scores, { low: 0, high: 1 });
    const stop = budgetRanOut ? "budget" : "measured";
    return { state: { ...state, measurement: { score, interval }, stop }, record: null, candidates: [] };
  },

  verdict: async (state) => ({ state, record: null, candidates: [] }),
};
