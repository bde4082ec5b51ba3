import type { Case } from "../cases/case";
import { needsJudge } from "../graders/judge/expectations";
import type { JudgeAttempt } from "../graders/judge/prompt";
import { enoughJudged, isLeftOut } from "../stats/scores";
import { judgeKey } from "./ask-judge";
import { callTarget } from "./call-target";
import type { TrialConfig } from "./config";
import type { StepContext } from "./context";
import { type Sizing, typicalTurns } from "./episode-size";
import { gradeTrial } from "./grading";
import { BudgetError } from "./halt";
import { inPool } from "./pool";
import type { Activity, Trial } from "./records";
import { newCalls, nextRound, type Slot, type Subject, slotsOf } from "./slots";

/** When this many trials in a row are unjudged and a score is out of reach, the run pauses for the outage. */
export const OUTAGE_TRIALS = 8;

export type TrialBatch = {
  /**
   * The versions to try. Each case is tried on all of them before the next, so running out of
   * budget leaves whole pairs.
   */
  subjects: readonly Subject[];
  cases: readonly Case[];
  purpose: Activity;
  /** Where the job stands in a longer one, counted in cases, for the progress that is shown. */
  part?: { from: number; of: number };
  /** Whether the version with this hash is tried on this case. Without it, each is tried on all. */
  only?: (hash: string, caseId: string) => boolean;
};

export type Tried = {
  /** In the cases' order, not the order of arrival, so that sums do not depend on the number of workers. */
  trials: Trial[];
  /** The error from the limit that stopped some trials, if any did. */
  ranOut: BudgetError | null;
};

class OutageError extends Error {}

export function trialsPerCase({ targets, repeats }: Pick<TrialConfig, "targets" | "repeats">): number {
  return targets.length * repeats;
}

type Counted = Sizing & Pick<TrialConfig, "graders">;

/**
 * The calls of a trial that needs no judge: the target's, and one for each of the user's graders. An agent's calls cannot
 * be known beforehand, so here and in the next two functions they are those of a typical episode.
 */
export const callsPerTrial = (config: Counted): number => typicalTurns(config) + config.graders.length;

/** The most calls that one case needs on one version. The judge is asked a second time only if a call is spare. */
export function mostCallsPerCase(config: Counted & Pick<TrialConfig, "repeats" | "judge">): number {
  return trialsPerCase(config) * (callsPerTrial(config) + Number(config.judge !== null));
}

/** The calls that these cases take on one set of documents. */
export function callsOn(config: TrialConfig, cases: readonly Case[]): number {
  return trialsPerCase(config) * (cases.length * callsPerTrial(config) + cases.filter(needsJudge).length);
}

export const isJudged = ({ outcome }: Trial): boolean => outcome.kind === "judged";

export const trialsOf = (trials: readonly Trial[], { hash }: Pick<Subject, "hash">): Trial[] =>
  trials.filter(({ documentsHash }) => documentsHash === hash);

async function runTrial(
  context: StepContext,
  purpose: Activity,
  slot: Slot,
  attempt: JudgeAttempt,
): Promise<Trial> {
  const { key, subject, testCase, model, repeat } = slot;
  const where = { documentsHash: subject.hash, caseId: testCase.id, model };
  const result = await callTarget(context, slot, { purpose });
  const trial = { ...where, repeat, epoch: context.epoch, callKey: key };
  if (result.kind === "answered") {
    return {
      ...trial,
      answer: result.text,
      outcome: await gradeTrial(context, purpose, slot, result, attempt),
    };
  }
  const leftOut = result.errorKind === "left-out" && { leftOut: true as const };
  return { ...trial, answer: null, outcome: { kind: "unjudged", reason: result.message, ...leftOut } };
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

async function pendingSlots(
  context: StepContext,
  job: TrialBatch,
): Promise<{ slots: Slot[]; pending: Slot[] }> {
  for (const { hash } of job.subjects) await judgedTrials(context, hash);
  const slots = slotsOf(context.config, job.subjects, job.cases).filter(
    ({ subject, testCase }) => job.only?.(subject.hash, testCase.id) ?? true,
  );
  return { slots, pending: slots.filter(({ key, subject }) => !context.judged.get(subject.hash)?.has(key)) };
}

/** Whether the call budget covers the whole job. A replay gives the same answer, because calls already made are free. */
export async function canAfford(context: StepContext, job: TrialBatch): Promise<boolean> {
  const { journal } = context.ports;
  const calls = (await pendingSlots(context, job)).pending.reduce(
    (sum, slot) => sum + newCalls(context, slot),
    0,
  );
  return calls === 0 || journal.spent() + calls <= context.budget.limits.calls;
}

async function inRounds(
  context: StepContext,
  slots: readonly Slot[],
  work: (slot: Slot) => Promise<void>,
): Promise<void> {
  for (let from = 0; from < slots.length; ) {
    const round = nextRound(context, slots, from);
    if (round.length === 0) throw new BudgetError("budget");
    await inPool(round, context.config.workers, work);
    from += round.length;
  }
}

const judgeReplied = ({ ports }: StepContext, { key }: Slot): boolean =>
  ports.journal.call(judgeKey(key, 1))?.result.kind === "answered";

/**
 * Asks the judge once more about the answers that it replied on but left unjudged. This runs after the job's other
 * calls, in case order, so it uses no call that the job needs, and the number of workers changes nothing.
 */
async function judgeAgain(
  context: StepContext,
  unjudged: readonly Slot[],
  work: (slot: Slot) => Promise<void>,
): Promise<void> {
  await inPool(
    unjudged.filter((slot) => judgeReplied(context, slot)),
    context.config.workers,
    (slot) =>
      work(slot).catch((error: unknown) => {
        if (!(error instanceof BudgetError)) throw error;
      }),
  );
}

/** Makes the trials that are not yet judged. It stops when the budget runs out, or when there is clearly an outage. */
export async function tryCases(context: StepContext, job: TrialBatch): Promise<Tried> {
  const { config, epoch, judged, ports } = context;
  const { slots, pending } = await pendingSlots(context, job);
  const unjudged = new Map<string, Trial>();
  const perCase = job.subjects.length * trialsPerCase(config);
  const total = job.part ? job.part.of * perCase : slots.length;
  let done = (job.part?.from ?? 0) * perCase + slots.length - pending.length;
  let streak = 0;
  let ranOut: BudgetError | null = null;
  let outage = false;
  const report = (): void => ports.onProgress?.({ epoch, activity: job.purpose, done, total });

  async function make(slot: Slot, attempt: JudgeAttempt): Promise<void> {
    const trial = await context.inTurn(() => runTrial(context, job.purpose, slot, attempt));
    ports.journal.saveTrial(trial);
    unjudged.delete(slot.key);
    (isJudged(trial) ? judged.get(slot.subject.hash) : unjudged)?.set(slot.key, trial);
  }

  if (pending.length > 0) report();
  await inRounds(context, pending, async (slot) => {
    // A replay meets all the judge's unreadable replies in a row, which must not be taken for an outage.
    const replayed = judgeReplied(context, slot);
    await make(slot, 1);
    done += 1;
    report();
    const made = unjudged.get(slot.key);
    if (replayed || (made && isLeftOut(made))) return;
    streak = made ? streak + 1 : 0;
    if (streak >= OUTAGE_TRIALS && !enoughJudged(slots.length - unjudged.size, slots.length)) {
      throw new OutageError();
    }
  }).catch((error: unknown) => {
    if (error instanceof BudgetError) {
      ranOut = error;
      ports.share?.reached(error.limit);
    } else if (error instanceof OutageError) outage = true;
    else throw error;
  });
  const left = outage ? [] : pending.filter(({ key }) => unjudged.has(key));
  await judgeAgain(context, left, (slot) => make(slot, 2));
  const trials = slots.flatMap(
    ({ key, subject }) => judged.get(subject.hash)?.get(key) ?? unjudged.get(key) ?? [],
  );
  return { trials, ranOut };
}
