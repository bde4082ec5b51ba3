import { counted } from "../../numbers";
import { skip } from "../../skill/edits/apply";
import { batchKey } from "../../skill/edits/bans";
import type { Edit, SkippedEdit } from "../../skill/edits/edit";
import { caseScores } from "../../stats/scores";
import type { Failure } from "../../trials/evaluators/failure";
import type { Subject } from "../../trials/slots";
import { tryCases } from "../../trials/trials";
import { prepareBatch } from "../batch";
import type { SearchContext } from "../config";
import { ROUNDING } from "../gates/gate";
import type { Proposer } from "../proposer";
import type { Screening } from "../records";
import type { SearchState } from "../state";
import { fitToDecide, SCREEN_CASES } from "./rules";

export type Screened = {
  /** The state, with the edits that failed the screen banned. */
  state: SearchState;
  survivors: Edit[];
  skipped: SkippedEdit[];
  screenings: Screening[];
};

type Entry = {
  proposer: Proposer;
  /** The epoch's edits that have passed already. */
  held: readonly Edit[];
  edits: readonly Edit[];
  pool: readonly Failure[];
};

async function screenOne(
  context: SearchContext,
  edit: Edit,
  alone: Subject,
  pool: readonly Failure[],
): Promise<Screening> {
  const cited = pool.filter(({ testCase }) => edit.cases.includes(testCase.id));
  const failures = (cited.length > 0 ? cited : pool).slice(0, SCREEN_CASES);
  const cases = failures.map(({ testCase }) => testCase);
  const { trials, ranOut } = await tryCases(context, { subjects: [alone], cases, purpose: "screen" });
  if (ranOut) throw ranOut;
  const scores = caseScores(trials);
  const improved = failures.filter(
    ({ testCase, score }) => (scores.get(testCase.id) ?? 0) > score + ROUNDING,
  ).length;
  const enough = cited.length > 0 ? improved * 2 > scores.size : improved > 0;
  // An outage says nothing against an edit, so the race decides on it.
  const passed = enough || !fitToDecide(context, trials, cases.length);
  return { edit, hash: alone.hash, tried: scores.size, improved, passed };
}

/** Tries each edit alone on a few of the failures that it should fix, which is far cheaper than a race. */
export async function screen(
  from: SearchState,
  context: SearchContext,
  { held, edits, pool, proposer }: Entry,
): Promise<Screened> {
  // Edits past the limit are prepared too, so that they can take the places of any that fail the screen.
  const unlimited = { ...from, config: { ...from.config, maxEdits: held.length + from.config.maxEdits } };
  const chosen = prepareBatch(unlimited, [...held, ...edits], proposer);
  const result: Screened = {
    state: from,
    survivors: [...held],
    skipped: [...chosen.skipped],
    screenings: [],
  };
  for (const { line: _line, ...edit } of chosen.applied.slice(held.length)) {
    if (result.survivors.length === from.config.maxEdits) {
      result.skipped.push(skip(edit, "over-edit-limit"));
      continue;
    }
    const alone = prepareBatch(from, [edit], proposer);
    // An edit that cannot be applied alone depends on another in the batch, so only the race can test it.
    const screening = alone.applied.length === 0 ? null : await screenOne(context, edit, alone, pool);
    if (screening) result.screenings.push(screening);
    if (!screening || screening.passed) {
      result.survivors.push(edit);
      continue;
    }
    const why = `Tried alone, it improved ${screening.improved} of ${counted(screening.tried, "failing case")}.`;
    const { banned, rejected } = result.state;
    result.skipped.push({ edit, cause: "screened-out", why });
    result.state = {
      ...result.state,
      banned: [...banned, batchKey([edit])],
      rejected: [...rejected, [edit]],
    };
  }
  return result;
}
