import { charCount } from "../../text";
import { BudgetError } from "../../trials/halt";
import { pause } from "../../trials/pause";
import type { Trial } from "../../trials/records";
import { canAfford, type Tried, trialsOf, tryCases } from "../../trials/trials";
import type { Batch } from "../batch";
import type { SearchContext } from "../config";
import { raceGate } from "../gates/race";
import { compareSides } from "../paired";
import type { Judgement, Referee } from "../rounds";
import { gateSplit, remeasured } from "../standing";
import type { SearchState } from "../state";
import { fitToDecide, GROUP_CASES, isOutage, RACE_CASES, rotation } from "./rules";

type Raced = { state: SearchState; judgement: Judgement };

async function race(from: SearchState, batch: Batch, context: SearchContext): Promise<Raced> {
  const { config, evaluator, ports } = context;
  const split = gateSplit(context);
  const track = rotation(ports.cases[split], from.search.window, RACE_CASES);
  const trials: Trial[] = [];

  for (let raced = 0; ; ) {
    const group = track.slice(raced, raced + GROUP_CASES);
    const job = {
      subjects: [from.best, batch],
      cases: group,
      purpose: split,
      part: { from: raced, of: track.length },
    };
    const made: Tried = (await canAfford(context, job))
      ? await tryCases(context, job)
      : { trials: [], ranOut: new BudgetError("budget") };
    if (made.ranOut && raced === 0) throw made.ranOut;
    if (!made.ranOut) {
      trials.push(...made.trials);
      raced += group.length;
    }
    const last = made.ranOut !== null || raced === track.length;
    const sides = { before: trialsOf(trials, from.best), after: trialsOf(trials, batch) };
    const unfit = Object.values(sides).find((side) => !fitToDecide(context, side, raced));
    if (unfit) {
      if (last || isOutage(trials)) throw pause(context, track.slice(0, raced), unfit);
      continue;
    }
    const decision = raceGate(config, { ...sides, questions: ports.cases.questions, last });
    if (!decision) continue;

    const cases = track.slice(0, raced);
    const [before, after] = [evaluator.score(cases, sides.before), evaluator.score(cases, sides.after)];
    const whole = raced === ports.cases[split].length;
    const state = whole ? remeasured(from, { [split]: before }) : from;
    const window = (from.search.window + (decision.kept ? RACE_CASES : 0)) % ports.cases[split].length;
    return {
      state: { ...state, search: { ...state.search, window }, stop: made.ranOut?.limit ?? null },
      judgement: {
        ...decision,
        ...{ train: null, validation: null, [split]: after, partial: !whole },
        comparison: compareSides(context, cases, sides),
      },
    };
  }
}

/** A race tries a batch of edits and the best version on the same cases, and stops as soon as one is clearly ahead. */
export function raceReferee(context: SearchContext): Referee {
  const { kind, maxDescChars } = context.config;
  return async (state, batch) => {
    if (kind === "task" || charCount(state.best.documents.description) <= maxDescChars) {
      return race(state, batch, context);
    }
    const reason = `It is within the limit of ${maxDescChars} characters, and the best was not.`;
    return { state, judgement: { kept: true, reason, train: null, validation: null, comparison: null } };
  };
}
