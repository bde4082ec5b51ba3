import { counted, percent } from "../../numbers";
import { compareByModel } from "../../stats/scores";
import { charCount } from "../../text";
import type { SearchConfig } from "../config";
import { type Contest, type Gate, type GateDecision, ROUNDING } from "./gate";

function breakTie({ best, candidate }: Contest): GateDecision {
  const models = [...compareByModel(best.scored, candidate.scored).values()];
  const was = Math.min(...models.map(({ before }) => before));
  const now = Math.min(...models.map(({ after }) => after));
  if (Math.abs(now - was) > ROUNDING) {
    const moved = `${now > was ? "rose" : "fell"} from ${percent(was)} to ${percent(now)}`;
    return { kept: now > was, reason: `the weakest model ${moved}` };
  }
  const [before, after] = [charCount(best.documents.description), charCount(candidate.documents.description)];
  const length = after < before ? "shorter" : "no shorter";
  return {
    kept: after < before,
    reason: `the weakest model stayed at ${percent(was)}, and the text is ${length}: ${after} characters against ${before}`,
  };
}

/**
 * Keeps a candidate whose mean is higher. A tie is decided by the weakest model's score, and then by length. A
 * candidate that is over the length limit never gets here.
 */
export function weakestModelGate({
  selectEpsilon,
  maxDescChars,
}: Pick<SearchConfig, "selectEpsilon" | "maxDescChars">): Gate {
  const margin = selectEpsilon + ROUNDING;
  const points = `${(selectEpsilon * 100).toFixed(1)} points`;
  return (contest) => {
    const { before, after, cases } = contest.comparison;
    const change = `from ${percent(before)} to ${percent(after)} on ${counted(cases, "query", "queries")}`;
    if (charCount(contest.best.documents.description) > maxDescChars) {
      const reason = `It is within the limit of ${maxDescChars} characters, and the best was not. The mean went ${change}.`;
      return { kept: true, reason };
    }
    if (after - before > margin) return { kept: true, reason: `The mean rose ${change}.` };
    if (before - after > margin) return { kept: false, reason: `The mean fell ${change}.` };

    const tie = `The mean went ${change}, a tie within ${points}`;
    const { kept, reason } = breakTie(contest);
    // Without this floor, a chain of ties could lose a little each time.
    if (kept && contest.peak - after > margin) {
      return {
        kept: false,
        reason: `${tie}, but further than that below the best mean seen, ${percent(contest.peak)}.`,
      };
    }
    return { kept, reason: `${tie}, and ${reason}.` };
  };
}
