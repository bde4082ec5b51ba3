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

/** This many unjudged trials, with 80% out of reach, is an outage that is not worth waiting out. */
export const OUTAGE_TRIALS = 8;

export type Subject = Pick<Standing, "documents" | "hash">;

export type Job = {
  /** Each case is tried on all of them before the next, so a budget that runs out leaves whole pairs. */
  subjects: readonly Subject[];
  cases: readonly Case[];
  purpose: Activity;
  /** Where the job stands in a longer one, counted in cases, for the progress that is shown. */
  part?: { from: number; of: number };
};

export type Tried = {
  /** In the cases' order, not the order of arrival, so that sums do not depend on the number of workers. */
  trials: Trial[];
  /** The limit that kept some trials from being made. */
  ranOut: BudgetError | null;
};

type Slot = { key: string; subject: Subject; testCase: Case; model: string; repeat: number };

class OutageError extends Error {}

export function trialsPerCase({ targets, repeats }: Pick<RunConfig, "targets" | "repeats">): number {
  return targets.length * repeats;
}

export const isJudged = ({ outcome }: Trial): boolean => outcome.kind === "judged";

export const trialsOf = (trials: readonly Trial[], { hash }: Pick<Subject, "hash">): Trial[] =>
  trials.filter(({ documentsHash }) => documentsHash === hash);

function slotsOf({ targets, repeats }: RunConfig, { subjects, cases }: Job): Slot[] {
  const tries = targets.flatMap((model) =>
    Array.from({ length: repeats }, (_, repeat) => ({ model, repeat })),
  );
  return cases.flatMap((testCase) =>
    subjects.flatMap((subject) =>
      tries.map(({ model, repeat }) => {
        return {
          key: hashOf("target", subject.hash, testCase.id, model, repeat),
          subject,
          testCase,
          model,
          repeat,
        };
      }),
    ),
  );
}

async function runTrial(context: StepContext, purpose: Activity, slot: Slot): Promise<Trial> {
  const { evaluator } = context;
  const { key, subject, testCase, model, repeat } = slot;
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

/** The judged trials of a set of documents, by their call's key. The journal is read once in a step. */
export async function judgedTrials(
  { judged, ports }: StepContext,
  hash: string,
): Promise<Map<string, Trial>> {
  const known =
    judged.get(hash) ??
    new Map((await ports.journal.trials(hash)).filter(isJudged).map((trial) => [trial.callKey, trial]));
  judged.set(hash, known);
  return known;
}

async function pendingSlots(context: StepContext, job: Job): Promise<{ slots: Slot[]; pending: Slot[] }> {
  for (const { hash } of job.subjects) await judgedTrials(context, hash);
  const slots = slotsOf(context.config, job);
  return { slots, pending: slots.filter(({ key, subject }) => !context.judged.get(subject.hash)?.has(key)) };
}

/** Whether the call budget covers the whole job. A replay gives the same answer: what it has made is free. */
export async function canAfford(context: StepContext, job: Job): Promise<boolean> {
  const { journal } = context.ports;
  const calls = (await pendingSlots(context, job)).pending.filter(({ key }) => !journal.call(key)).length;
  return calls === 0 || journal.spent() + calls <= context.budget.limits.calls;
}

/** Makes the trials that are not judged already, as far as the budget goes and until an outage is plain. */
export async function tryCases(context: StepContext, job: Job): Promise<Tried> {
  const { config, epoch, judged, ports } = context;
  const { slots, pending } = await pendingSlots(context, job);
  const unjudged = new Map<string, Trial>();
  const perCase = job.subjects.length * trialsPerCase(config);
  const total = (job.part?.of ?? job.cases.length) * perCase;
  let done = (job.part?.from ?? 0) * perCase + slots.length - pending.length;
  let streak = 0;
  let ranOut: BudgetError | null = null;
  const report = (): void => ports.onProgress?.({ epoch, activity: job.purpose, done, total });

  if (pending.length > 0) report();
  await inPool(pending, config.workers, async (slot) => {
    const trial = await runTrial(context, job.purpose, slot);
    ports.journal.saveTrial(trial);
    (isJudged(trial) ? judged.get(slot.subject.hash) : unjudged)?.set(slot.key, trial);
    done += 1;
    report();
    streak = isJudged(trial) ? 0 : streak + 1;
    if (streak >= OUTAGE_TRIALS && !enoughJudged(slots.length - unjudged.size, slots.length)) {
      throw new OutageError();
    }
  }).catch((error: unknown) => {
    if (error instanceof BudgetError) ranOut = error;
    else if (!(error instanceof OutageError)) throw error;
  });
  const trials = slots.flatMap(
    ({ key, subject }) => judged.get(subject.hash)?.get(key) ?? unjudged.get(key) ?? [],
  );
  return { trials, ranOut };
}

/** Stops the step, because too few of these trials were judged to decide on. */
export function pause(trials: readonly Trial[], score: Score): HaltError {
  const last = trials.map(({ outcome }) => outcome).findLast((outcome) => outcome.kind === "unjudged");
  const reason = `${describeShortfall(score)} ${last?.reason ?? ""}`.trim();
  return new HaltError({ kind: "paused", reason, score });
}
