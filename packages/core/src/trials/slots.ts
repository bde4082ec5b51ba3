import type { Case } from "../cases/case";
import { needsJudge } from "../graders/judge/expectations";
import { hashOf } from "../hash";
import type { Documents } from "../skill/documents";
import { judgeKey } from "./ask-judge";
import type { TrialConfig } from "./config";
import type { StepContext } from "./context";
import { allowedEpisodeUsd, anyTakesTurns, mostTurns, takesTurns } from "./episode-size";
import { mostCostOf, promptBytes } from "./money/price";
import { longestReply, mostJudgeCost } from "./money/reply-limit";

/** One version of the skill that is tried. */
export type Subject = { documents: Documents; hash: string };

/** A trial that is to be made. */
export type Slot = { key: string; subject: Subject; testCase: Case; model: string; repeat: number };

export function slotsOf(
  { targets, repeats }: TrialConfig,
  subjects: readonly Subject[],
  cases: readonly Case[],
): Slot[] {
  const tries = targets.flatMap((model) =>
    Array.from({ length: repeats }, (_, repeat) => ({ model, repeat })),
  );
  return cases.flatMap((testCase) =>
    subjects.flatMap((subject) =>
      tries.map(({ model, repeat }) => {
        const key = hashOf("target", subject.hash, testCase.id, model, repeat);
        return { key, subject, testCase, model, repeat };
      }),
    ),
  );
}

/** The key of the call in which the user's grader at this index scores a trial. */
export const graderKey = (callKey: string, index: number): string => `${callKey}:grader:${index}`;

/** How many of a slot's calls are still to be made. A call that is replayed costs nothing, and an episode counts as one. */
export function newCalls({ config, ports }: StepContext, { key, testCase }: Slot): number {
  const graded = config.graders.map((_, index) => graderKey(key, index));
  const keys = [key, ...(needsJudge(testCase) ? [judgeKey(key, 1)] : []), ...graded];
  return keys.filter((each) => !ports.journal.call(each)).length;
}

function mostUsd({ config, evaluator }: StepContext, { subject, testCase, model }: Slot): number {
  const price = config.prices[model];
  if (config.maxCostUsd === null || !price) return 0;
  const bytes = promptBytes(evaluator.prompt(subject.documents, testCase));
  // The most that an episode can cost is so far above the usual that, by that, episodes would always run one at a time.
  if (takesTurns(config, model)) return 2 * allowedEpisodeUsd(config, model, price, bytes);
  return mostCostOf(price, bytes, longestReply(config, "target")) + mostJudgeCost(config, testCase);
}

/**
 * The slots, starting at `from`, that may be in flight together. It is empty when the budget does not cover the
 * first. Target calls claim the budget in case order, but a judge or a grader claims it whenever an answer
 * arrives. So when the run has one, slots run together only while the limits cover their highest possible cost,
 * and after that one at a time. The run then makes the same calls with any number of workers, and never pays
 * for an answer that it cannot grade. An agent's turns claim the budget in no order either, and running them in
 * rounds also keeps a limit from cutting many episodes short at once.
 */
export function nextRound(context: StepContext, slots: readonly Slot[], from: number): Slot[] {
  const { config, budget, ports } = context;
  const hasTurns = anyTakesTurns(config);
  if (!config.judge && config.graders.length === 0 && !hasTurns) return slots.slice(from);
  let { calls, usd } = budget.left();
  const round: Slot[] = [];
  for (let slot = slots[from]; slot; slot = slots[from + round.length]) {
    const wanted = newCalls(context, slot);
    calls -= wanted + (hasTurns && !ports.journal.call(slot.key) ? mostTurns(config, slot.testCase) - 1 : 0);
    usd -= mostUsd(context, slot);
    // An episode may need far fewer calls than it is allowed, so the first one is always tried.
    const mustFit = round.length > 0 || !hasTurns;
    if ((mustFit && wanted > 0 && calls < 0) || (round.length > 0 && usd < 0)) break;
    round.push(slot);
  }
  return round;
}
