import { silentModels } from "../routing/tries";
import { questionInterval, questionOf } from "../stats/finding";
import type { Score } from "../stats/score";
import { caseScores } from "../stats/scores";
import { runControls } from "../trials/control";
import { measureWithinBudget } from "../trials/measure";
import type { Trial } from "../trials/records";
import { trialsPerCase } from "../trials/trials";
import type { SearchConfig, SearchContext } from "./config";
import { compareSides, measurePair } from "./paired";
import { type Procedure, withGrading } from "./procedure";
import { secondTries, testOnTheseCases } from "./second-round";
import type { SearchState } from "./state";

const passesOf = (config: Pick<SearchConfig, "baseline" | "targets" | "repeats">): number =>
  trialsPerCase(config) * (config.baseline === null ? 1 : 2);

export function measurementOf(
  context: SearchContext,
  score: Score,
  trials: readonly Trial[],
): NonNullable<SearchState["measurement"]> {
  const { measured: cases, questions } = context.ports.cases;
  const scores = caseScores(context.evaluator.settle(cases, trials));
  const values = [...scores].map(([id, value]) => ({ question: questionOf(questions, id), value }));
  return {
    score,
    interval: score.mean === null ? null : questionInterval(values, { low: 0, high: 1 }),
    modelWritten: cases.filter(({ id, writtenBy }) => writtenBy && scores.has(id)).length,
  };
}

async function measureOne(state: SearchState, context: SearchContext): Promise<Partial<SearchState>> {
  const job = { subject: state.best, cases: context.ports.cases.measured, purpose: "measure" as const };
  const { trials, score, ranOut } = await measureWithinBudget(context, job);
  // In a routing pass, any try that loads a skill has shown that its model can call tools.
  if (context.config.routes && !ranOut) await runControls(context, state.best, silentModels(trials));
  return {
    measurement: measurementOf(context, score, trials),
    stop: ranOut?.limit ?? "measured",
    verdict: state.config.baseline === null ? null : "unchanged",
  };
}

async function measureTwo(
  { original, best }: SearchState,
  context: SearchContext,
): Promise<Partial<SearchState>> {
  const cases = context.ports.cases.measured;
  const subjects = { before: original, after: best };
  const { paired, verdict, sides, ranOut } = await measurePair(context, subjects, {
    cases,
    purpose: "measure",
  });
  const tested = await testOnTheseCases(context, subjects, cases, { sides, ranOut });
  const measurement = measurementOf(context, context.evaluator.score(cases, sides.after), sides.after);
  const ended = { onTheseCases: tested.result, stop: tested.ranOut?.limit ?? ("measured" as const) };
  if (!context.config.onSeenCases) return { ...ended, measurement, paired, verdict };
  const compared = compareSides(context, cases, sides);
  return { ...ended, measurement: { ...measurement, ...(compared && { compared }) }, verdict: "untested" };
}

/** A run with no method: one pass over the cases, with the skill and with its baseline if it has one. */
export const measuring: Procedure = {
  plan: (config, sizes) =>
    withGrading(config, sizes, ({ measured }) => [
      { label: "Measuring", role: "target", times: passesOf(config), each: measured },
      {
        label: "Second round, if every case differs",
        role: "target",
        times: 2 * config.targets.length * secondTries(config),
        each: measured,
      },
    ]),

  async baseline(state, context) {
    const result = await (state.best.hash === state.original.hash ? measureOne : measureTwo)(state, context);
    return { state: { ...state, ...result }, record: null, candidates: [] };
  },

  verdict: async (state) => ({ state, record: null, candidates: [] }),
};
