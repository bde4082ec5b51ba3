import type { Case } from "../cases/case";
import { describeShortfall } from "../stats/describe";
import type { Score } from "../stats/score";
import { enoughJudged, summarize } from "../stats/scores";
import type { StepContext } from "./context";
import { HaltError } from "./halt";
import type { Trial } from "./records";

/** The first target that has under 80% of its trials of these cases judged, with its counts. */
export function shortTarget(
  { config }: StepContext,
  trials: readonly Trial[],
  cases: number,
): { model: string; score: Score } | undefined {
  const total = cases * config.repeats;
  return config.targets
    .map((model) => {
      const own = trials.filter((trial) => trial.model === model);
      return { model, score: summarize(own, total) };
    })
    .find(({ score }) => !enoughJudged(score.judged, score.judged + score.unjudged));
}

/** Pauses the run, because too few of one version's trials were judged to make a decision. */
export function pause(context: StepContext, cases: readonly Case[], trials: readonly Trial[]): HaltError {
  const score = { ...context.evaluator.score(cases, trials), mean: null };
  // With several targets, one can fall short while the total does not.
  const short = context.config.targets.length > 1 ? shortTarget(context, trials, cases.length) : undefined;
  const shortfall = short ? describeShortfall(short.score, short.model) : describeShortfall(score);
  const last = trials.map(({ outcome }) => outcome).findLast((outcome) => outcome.kind === "unjudged");
  return new HaltError({ kind: "paused", reason: `${shortfall} ${last?.reason ?? ""}`.trim(), score });
}
