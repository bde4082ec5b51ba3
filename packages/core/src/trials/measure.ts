import type { Case } from "../cases/case";
import type { Score } from "../stats/score";
import { enoughJudged } from "../stats/scores";
import type { StepContext } from "./context";
import { BudgetError } from "./halt";
import { pause } from "./pause";
import type { Activity } from "./records";
import type { Subject } from "./slots";
import { canAfford, isJudged, type Tried, trialsPerCase, tryCases } from "./trials";

export type Measurement = Tried & { score: Score };

type MeasuringJob = { subject: Subject; cases: readonly Case[]; purpose: Activity };

/** Scores a version on every case that the budget covers. If under 80% of the trials are judged, the run pauses. */
export async function measureWithinBudget(context: StepContext, job: MeasuringJob): Promise<Measurement> {
  const { trials, ranOut } = await tryCases(context, { ...job, subjects: [job.subject] });
  const score = context.evaluator.score(job.cases, trials);
  const { leftOut = 0 } = score;
  const total = job.cases.length * trialsPerCase(context.config) - leftOut;
  const unjudged = trials.length - leftOut - trials.filter(isJudged).length;
  if (score.mean === null && !(ranOut && enoughJudged(total - unjudged, total)))
    throw pause(context, job.cases, trials);
  return { trials, score, ranOut };
}

/** Scores a version on every case. A partial measurement is useless, so it starts only if the budget covers it all. */
export async function measure(context: StepContext, job: MeasuringJob): Promise<Measurement> {
  if (!(await canAfford(context, { ...job, subjects: [job.subject] }))) throw new BudgetError("budget");
  const measurement = await measureWithinBudget(context, job);
  if (measurement.ranOut) throw measurement.ranOut;
  return measurement;
}
