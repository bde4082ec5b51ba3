import type { Case } from "../cases/case";
import { needsJudge } from "../graders/judge";
import { hashOf } from "../hash";
import { mostCostOf, promptBytes } from "../money/price";
import { longestReply, mostJudgeCost } from "../money/reply-limit";
import { judgeKey } from "./ask-judge";
import type { StepContext } from "./call";
import type { RunConfig } from "./config";
import type { Standing } from "./state";

export type Subject = Pick<Standing, "documents" | "hash">;

/** A trial that is to be made. */
export type Slot = { key: string; subject: Subject; testCase: Case; model: string; repeat: number };

export function slotsOf(
  { targets, repeats }: RunConfig,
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

/** How many of a slot's calls the budget has not counted. A replayed one is free. */
export function newCalls({ ports: { journal } }: StepContext, { key, testCase }: Slot): number {
  return Number(!journal.call(key)) + Number(needsJudge(testCase) && !journal.call(judgeKey(key, 1)));
}

function mostUsd({ config, evaluator }: StepContext, { subject, testCase, model }: Slot): number {
  const price = config.prices[model];
  if (config.maxCostUsd === null || !price) return 0;
  const bytes = promptBytes(evaluator.prompt(subject.documents, testCase));
  return mostCostOf(price, bytes, longestReply(config, "target")) + mostJudgeCost(config, testCase);
}

/**
 * The slots from `from` on that may be in flight together. None, when the call budget does not cover the first.
 *
 * A target's call asks the budget in case order, but the judge's asks whenever its answer arrives. So with a
 * judge, slots go together only while the limits cover them all at their dearest, and then one at a time. Any
 * number of workers then makes the calls that one would, and no answer is bought with no call left to judge it.
 */
export function nextRound(context: StepContext, slots: readonly Slot[], from: number): Slot[] {
  const { config, budget, ports } = context;
  if (!config.judge) return slots.slice(from);
  let calls = budget.limits.calls - ports.journal.spent();
  let usd = budget.limits.usd - ports.journal.spentUsd();
  const round: Slot[] = [];
  for (let slot = slots[from]; slot; slot = slots[from + round.length]) {
    const wanted = newCalls(context, slot);
    calls -= wanted;
    usd -= mostUsd(context, slot);
    if ((wanted > 0 && calls < 0) || (round.length > 0 && usd < 0)) break;
    round.push(slot);
  }
  return round;
}
