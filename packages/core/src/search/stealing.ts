import { counted } from "../numbers";
import { caseScores, enoughJudged } from "../stats/scores";
import { onTheseCases } from "../stats/these-cases";
import type { Trial } from "../trials/records";
import { isJudged, trialsOf, tryCases } from "../trials/trials";
import type { SearchContext } from "./config";
import { PRESETS } from "./presets";
import { caseOfRival } from "./rival-cases";
import type { Referee } from "./rounds";
import { gateSplit } from "./standing";

/** Makes a winning description lose when it takes the rivals' queries beyond luck, however much it gains on its own. */
export function losingWhenStealing(context: SearchContext, referee: Referee): Referee {
  const { rivalCases = [], preset } = context.config;
  const split = gateSplit(context);
  return async (from, batch) => {
    const decided = await referee(from, batch);
    const { state, judgement } = decided;
    // The classic plan has no call to spare, so there the test uses only the splits that the candidate was scored on.
    const triesAll = PRESETS[preset].samples || judgement.train !== null;
    const checked = rivalCases.filter(({ use }) => triesAll || use === split);
    if (!judgement.kept || checked.length === 0) return decided;

    const job = { subjects: [from.best, batch], cases: checked.map(caseOfRival), purpose: split };
    const { trials, ranOut } = await tryCases(context, job);
    const lose = (reason: string): typeof decided => ({
      state: { ...state, peak: from.peak, stop: ranOut?.limit ?? from.stop },
      judgement: { ...judgement, kept: false, reason: `${judgement.reason} ${reason}` },
    });
    if (ranOut) return lose("But the budget ran out before it could be tried on the rivals' queries.");
    const first = { before: trialsOf(trials, from.best), after: trialsOf(trials, batch) };
    const judged = (side: readonly Trial[]): number => side.filter(isJudged).length;
    if (!enoughJudged(judged(first.after), judged(first.before)))
      return lose("But too few of its tries on the rivals' queries were judged.");
    const { answer, broken } = onTheseCases({ first, complete: true });
    if (answer !== "worse" && broken.length === 0) return decided;
    const [before, after] = [caseScores(first.before), caseScores(first.after)];
    const taken = checked.filter(({ id }) => (after.get(id) ?? 1) < (before.get(id) ?? 0));
    const owners = [...new Set(taken.map(({ rival }) => rival))].join(", ");
    return lose(
      `But it takes ${counted(taken.length, "query", "queries")} from ${owners}, so it is rejected.`,
    );
  };
}
