import type { StepContext } from "../loop/call";
import type { RunConfig } from "../loop/config";
import { measureWithinBudget } from "../loop/measure";
import type { Score, Trial } from "../loop/records";
import type { RunState } from "../loop/state";
import { trialsPerCase } from "../loop/trials";
import { questionInterval, questionOf } from "../stats/finding";
import { caseScores } from "../stats/scores";
import { measurePair } from "./paired";
import { type Procedure, withJudge } from "./procedure";

const passesOf = (config: Pick<RunConfig, "baseline" | "targets" | "repeats">): number =>
  trialsPerCase(config) * (config.baseline === null ? 1 : 2);

function measurementOf(
  context: StepContext,
  score: Score,
  trials: readonly Trial[],
): RunState["measurement"] {
  const { measured: cases, questions } = context.ports.cases;
  const scores = caseScores(context.evaluator.settle(cases, trials));
  const values = [...scores].map(([id, value]) => ({ question: questionOf(questions, id), value }));
  return {
    score,
    interval: score.mean === null ? null : questionInterval(values, { low: 0, high: 1 }),
    modelWritten: cases.filter(({ id, writtenBy }) => writtenBy && scores.has(id)).length,
  };
}

async function measureOne(state: RunState, context: StepContext): Promise<Partial<RunState>> {
  const job = { subject: state.best, cases: context.ports.cases.measured, purpose: "measure" as const };
  const { trials, score, ranOut } = await measureWithinBudget(context, job);
  return {
    measurement: measurementOf(context, score, trials),
    stop: ranOut?.limit ?? "measured",
    verdict: state.config.baseline === null ? null : "unchanged",
  };
}

async function measureTwo({ original, best }: RunState, context: StepContext): Promise<Partial<RunState>> {
  const cases = context.ports.cases.measured;
  const subjects = { before: original, after: best };
  const { paired, verdict, sides, ranOut } = await measurePair(context, subjects, {
    cases,
    purpose: "measure",
  });
  return {
    measurement: measurementOf(context, context.evaluator.score(cases, sides.after), sides.after),
    stop: ranOut?.limit ?? "measured",
    paired,
    verdict,
  };
}

/** A run with no method: one pass over the cases, with the skill and with its baseline if it has one. */
export const measuring: Procedure = {
  plan: (config, sizes) =>
    withJudge(
      ({ measured }) => [{ label: "Measuring", role: "target", times: passesOf(config), each: measured }],
      sizes,
    ),

  async baseline(state, context) {
    const result = await (state.best.hash === state.original.hash ? measureOne : measureTwo)(state, context);
    return { state: { ...state, ...result }, record: null, candidates: [] };
  },

  verdict: async (state) => ({ state, record: null, candidates: [] }),
};
