import type { Questions } from "../../cases/case";
import { counted, percent, signedPoints } from "../../numbers";
import { questionDifferences } from "../../stats/finding";
import { mean } from "../../stats/mean";
import { compare, differences, type Scored } from "../../stats/scores";
import { zOf } from "../../stats/verdict";
import type { Thoroughness } from "../auto/rules";
import type { SearchConfig } from "../config";
import { fallenModel } from "./fallen-model";
import { type GateDecision, ROUNDING } from "./gate";

type Rules = Pick<SearchConfig, "minImprovement" | "selectEpsilon"> &
  Pick<Thoroughness, "rejectBelow" | "keepAbove">;

type Lap = {
  /** The trials of the best version and of the candidate, on the cases raced so far. */
  before: readonly Scored[];
  after: readonly Scored[];
  questions: Questions;
  /** There is no further case to race. */
  last: boolean;
};

/** Decides as soon as the paired differences lean far enough one way. Null means that the race goes on. */
export function raceGate(
  { minImprovement, selectEpsilon, rejectBelow, keepAbove }: Rules,
  { before, after, questions, last }: Lap,
): GateDecision | null {
  const all = compare(before, after);
  if (!all) return last ? { kept: false, reason: "No case was judged for both." } : null;
  const once = questionDifferences(differences(before, after, questions));
  const z = zOf(once);
  const gain = all.after - all.before;
  const moved = Math.abs(gain) > ROUNDING ? `went from ${percent(all.before)} to` : "stayed at";
  const distinct = once.length < all.cases ? ` (${counted(once.length, "distinct question")})` : "";
  const figures = `The score ${moved} ${percent(all.after)} on ${counted(all.cases, "case")}${distinct}`;
  const lean = `(z = ${z.toFixed(2).replace("-", "−")})`;
  if (z < rejectBelow) return { kept: false, reason: `${figures}, far enough behind to reject ${lean}.` };

  const fallen = fallenModel(before, after, selectEpsilon);
  const ahead = mean(once) > minImprovement + ROUNDING;
  if (ahead && !fallen && z > keepAbove)
    return { kept: true, reason: `${figures}, far enough ahead to keep ${lean}.` };
  if (!last) return null;
  if (ahead && fallen) {
    const [model, on] = fallen;
    const limit = `no model may fall by more than ${(selectEpsilon * 100).toFixed(1)}`;
    return {
      kept: false,
      reason: `${figures}, but ${model} moved ${signedPoints(on.after - on.before)} points, and ${limit}.`,
    };
  }
  if (ahead) return { kept: true, reason: `${figures}, ahead at the end of the race.` };
  const needed = minImprovement > 0 ? ` by more than ${(minImprovement * 100).toFixed(1)} points` : "";
  const reason = `${figures}, not ahead${needed} at the end of the race.`;
  // A gain that is clear, but under the minimum, has been shown.
  return z > keepAbove ? { kept: false, reason } : { kept: false, notShown: true, reason };
}
