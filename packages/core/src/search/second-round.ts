import type { Case } from "../cases/case";
import { enoughJudged, isLeftOut } from "../stats/scores";
import { differingCases, type OnTheseCases, onTheseCases } from "../stats/these-cases";
import type { BudgetError } from "../trials/halt";
import { pause } from "../trials/pause";
import type { Subject } from "../trials/slots";
import { isJudged, trialsOf, tryCases } from "../trials/trials";
import type { SearchConfig, SearchContext } from "./config";
import type { Sides } from "./paired";

/** A set with fewer cases than this goes in two rounds, unless someone has set its repeats. */
export const SMALL_SET = 30;
export const FIRST_TRIES = 2;
const SECOND_TRIES = 8;

/** How often the second round tries each of its cases, on each version and model. */
export function secondTries({ secondRound, repeats }: Pick<SearchConfig, "secondRound" | "repeats">): number {
  return { none: 0, always: SECOND_TRIES, "if-worse": Math.max(FIRST_TRIES, repeats) }[secondRound];
}

/** The second round's trials are stored under this hash in place of their version's, so that no score counts them. */
export const secondRoundHash = (hash: string): string => `${hash}:again`;

type FirstRound = { sides: Sides; ranOut: BudgetError | null };

/** Tests two versions on the run's own cases, after trying again those on which they differed if the run does that. */
export async function testOnTheseCases(
  context: SearchContext,
  subjects: Record<keyof Sides, Subject>,
  cases: readonly Case[],
  { sides: first, ranOut }: FirstRound,
): Promise<{ result: OnTheseCases; ranOut: BudgetError | null }> {
  const { config } = context;
  const alone = onTheseCases({ first, complete: ranOut === null });
  if (config.secondRound === "none" || (config.secondRound === "if-worse" && alone.answer !== "worse")) {
    return { result: alone, ranOut };
  }
  const ids = new Set(differingCases(first));
  const again = ranOut ? [] : cases.filter(({ id }) => ids.has(id));
  const renamed = ({ documents, hash }: Subject): Subject => ({ documents, hash: secondRoundHash(hash) });
  const [before, after] = [renamed(subjects.before), renamed(subjects.after)];
  const round = { ...context, config: { ...config, repeats: secondTries(config) } };
  const tried = await tryCases(round, { subjects: [before, after], cases: again, purpose: "confirm" });

  // A case that a limit cut short has more tries of the old version, and is dropped.
  const perCase = 2 * config.targets.length * round.config.repeats;
  const reached = tried.ranOut ? again.slice(0, Math.floor(tried.trials.length / perCase)) : again;
  const trials = tried.trials.filter(({ caseId }) => reached.some(({ id }) => id === caseId));
  const second = { before: trialsOf(trials, before), after: trialsOf(trials, after) };
  for (const side of Object.values(second)) {
    const asked = reached.length * (perCase / 2) - side.filter(isLeftOut).length;
    if (asked > 0 && !enoughJudged(side.filter(isJudged).length, asked)) throw pause(round, reached, side);
  }
  const limit = ranOut ?? tried.ranOut;
  return { result: onTheseCases({ first, second, complete: limit === null }), ranOut: limit };
}
