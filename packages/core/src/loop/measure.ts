import type { Case } from "../cases/case";
import { hashOf } from "../hash";
import { enoughJudged } from "../stats/scores";
import { describeShortfall } from "../wording";
import { callModel, type StepContext } from "./call";
import type { RunConfig } from "./config";
import { BudgetError, HaltError } from "./halt";
import { inPool } from "./pool";
import type { Activity, Score, Trial } from "./records";
import type { Standing } from "./state";

/** This many unjudged trials in a row, with 80% out of reach, is an outage that is not worth waiting out. */
const OUTAGE_STREAK = 8;

export type Measurement = { trials: Trial[]; score: Score; budgetRanOut: boolean };

type Job = {
  subject: Pick<Standing, "documents" | "hash">;
  cases: readonly Case[];
  purpose: Activity;
};

type Slot = { key: string; testCase: Case; model: string; repeat: number };

class OutageError extends Error {}

export function trialsPerCase({ targets, repeats }: Pick<RunConfig, "targets" | "repeats">): number {
  return targets.length * repeats;
}

function slotsOf({ targets, repeats }: RunConfig, { subject, cases }: Job): Slot[] {
  return cases.flatMap((testCase) =>
    targets.flatMap((model) =>
      Array.from({ length: repeats }, (_, repeat) => {
        return { key: hashOf("target", subject.hash, testCase.id, model, repeat), testCase, model, repeat };
      }),
    ),
  );
}

async function runTrial(
  context: StepContext,
  job: Job,
  { key, testCase, model, repeat }: Slot,
): Promise<Trial> {
  const { evaluator } = context;
  const { subject, purpose } = job;
  const where = { documentsHash: subject.hash, caseId: testCase.id, model };
  const result = await callModel(
    context,
    { ...where, key, role: "target", purpose, prompt: null },
    { ...evaluator.prompt(subject.documents, testCase), timeoutMs: context.config.timeoutMs },
  );
  const trial = { ...where, repeat, epoch: context.epoch, callKey: key };
  return result.kind === "answered"
    ? { ...trial, answer: result.text, outcome: evaluator.judge(testCase, result) }
    : { ...trial, answer: null, outcome: { kind: "unjudged", reason: result.message } };
}

function pause(trials: readonly Trial[], score: Score): HaltError {
  const last = trials.map(({ outcome }) => outcome).findLast((outcome) => outcome.kind === "unjudged");
  const reason = `${describeShortfall(score)} ${last?.reason ?? ""}`.trim();
  return new HaltError({ kind: "paused", reason, score });
}

async function judgedBefore({ ports }: StepContext, { subject }: Job): Promise<Map<string, Trial>> {
  const saved = await ports.journal.trials(subject.hash);
  return new Map(saved.filter(({ outcome }) => outcome.kind === "judged").map((t) => [t.callKey, t]));
}

/** Tries the documents on every case that the budget covers, reusing the trials that are judged already. */
export async function measureWithinBudget(context: StepContext, job: Job): Promise<Measurement> {
  return fillIn(context, job, await judgedBefore(context, job));
}

async function fillIn(context: StepContext, job: Job, made: Map<string, Trial>): Promise<Measurement> {
  const { config, epoch, ports } = context;
  const slots = slotsOf(config, job);
  const pending = slots.filter(({ key }) => !made.has(key));

  let done = slots.length - pending.length;
  let unjudged = 0;
  let streak = 0;
  let budgetRanOut = false;
  const report = (): void => ports.onProgress?.({ epoch, activity: job.purpose, done, total: slots.length });
  if (pending.length > 0) report();
  await inPool(pending, config.workers, async (slot) => {
    const trial = await runTrial(context, job, slot);
    ports.journal.saveTrial(trial);
    made.set(slot.key, trial);
    done += 1;
    report();
    streak = trial.outcome.kind === "judged" ? 0 : streak + 1;
    unjudged += Number(trial.outcome.kind === "unjudged");
    if (streak >= OUTAGE_STREAK && !enoughJudged(slots.length - unjudged, slots.length))
      throw new OutageError();
  }).catch((error: unknown) => {
    if (error instanceof BudgetError) budgetRanOut = true;
    else if (!(error instanceof OutageError)) throw error;
  });

  // In the cases' order, not the order of arrival, so that sums do not depend on the number of workers.
  const trials = slots.flatMap(({ key }) => made.get(key) ?? []);
  const score = context.evaluator.score(job.cases, trials);
  const onlyTheBudget = budgetRanOut && enoughJudged(slots.length - unjudged, slots.length);
  if (score.mean === null && !onlyTheBudget) throw pause(trials, score);
  return { trials, score, budgetRanOut };
}

/** A whole measurement, fit to decide on. Part of one is worth nothing, so it is begun only if it can end. */
export async function measure(context: StepContext, job: Job): Promise<Measurement> {
  const { config, ports } = context;
  const made = await judgedBefore(context, job);
  const calls = slotsOf(config, job).filter(({ key }) => !made.has(key) && !ports.journal.call(key)).length;
  if (calls > 0 && ports.journal.spent() + calls > config.maxCalls) throw new BudgetError();
  const measurement = await fillIn(context, job, made);
  if (measurement.budgetRanOut) throw new BudgetError();
  return measurement;
}
