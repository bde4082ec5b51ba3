import { counted } from "../../numbers";
import { charCount } from "../../text";
import { BudgetError } from "../../trials/halt";
import { pause } from "../../trials/pause";
import type { Trial } from "../../trials/records";
import { canAfford, type Tried, trialsOf, tryCases } from "../../trials/trials";
import type { Batch } from "../batch";
import type { SearchContext } from "../config";
import { raceGate } from "../gates/race";
import { compareSides } from "../paired";
import type { Proposer } from "../proposer";
import type { Judgement, Referee } from "../rounds";
import { gateSplit, remeasured } from "../standing";
import type { SearchState } from "../state";
import { fitToDecide, GROUP_CASES, isOutage, rotation, thoroughnessOf } from "./rules";
import { tieBreakers } from "./tie-break";

type Raced = { state: SearchState; judgement: Judgement };

async function race(
  from: SearchState,
  batch: Batch,
  context: SearchContext,
  proposer: Proposer,
): Promise<Raced> {
  const { config, evaluator, ports } = context;
  const split = gateSplit(context);
  const thoroughness = thoroughnessOf(config, proposer);
  const { races = 0, window } = from.search;
  const inOrder = rotation(ports.cases[split], window, ports.cases[split].length);
  const { first, most } = thoroughness.raceCases;
  const planned = Math.min(first + races * GROUP_CASES, most, inOrder.length);
  const track = inOrder.slice(0, planned);
  // Cases that are chosen for an edit would overstate its gain, so none is added when the gain must reach a minimum.
  const breaksTies = proposer.separateEdits && config.minImprovement === 0;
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
    const decision = raceGate(
      { ...config, ...thoroughness },
      { ...sides, questions: ports.cases.questions, last },
    );
    if (!decision) continue;
    if (decision.notShown && breaksTies && track.length === planned && raced === planned) {
      track.push(...tieBreakers(batch.applied, ports.cases.train, inOrder.slice(planned)));
      if (track.length > planned) continue;
    }

    const cases = track.slice(0, raced);
    const [before, after] = [evaluator.score(cases, sides.before), evaluator.score(cases, sides.after)];
    const whole = raced === ports.cases[split].length;
    const state = whole ? remeasured(from, { [split]: before }) : from;
    // The first, short races share their cases, since the best version's trials on those are paid for. Later, a winner
    // may have been lucky on them. Edits that were not shown to help need new cases if they come back.
    const movesOn = decision.kept ? planned === most : decision.notShown && proposer.separateEdits;
    const search = {
      ...state.search,
      races: races + 1,
      window: (window + (movesOn ? planned : 0)) % inOrder.length,
    };
    const added =
      raced > planned
        ? ` The last ${counted(raced - planned, "case")} had been chosen for being like those that the edits cite.`
        : "";
    return {
      state: { ...state, search, stop: made.ranOut?.limit ?? null },
      judgement: {
        ...decision,
        reason: decision.reason + added,
        ...{ train: null, validation: null, [split]: after, partial: !whole },
        comparison: compareSides(context, cases, sides),
      },
    };
  }
}

/** A race tries a batch of edits and the best version on the same cases, and stops as soon as one is far enough ahead. */
export function raceReferee(context: SearchContext, proposer: Proposer): Referee {
  const { kind, maxDescChars } = context.config;
  return async (state, batch) => {
    if (kind === "task" || charCount(state.best.documents.description) <= maxDescChars) {
      return race(state, batch, context, proposer);
    }
    const reason = `It is within the limit of ${maxDescChars} characters, and the best was not.`;
    return { state, judgement: { kept: true, reason, train: null, validation: null, comparison: null } };
  };
}
