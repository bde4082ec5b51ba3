import type { Questions } from "../../cases/case";
import { counted, inPoints, percent, signedPoints } from "../../numbers";
import type { SearchConfig } from "../../search/config";
import { fallenModel } from "../../search/gates/fallen-model";
import { type GateDecision, ROUNDING } from "../../search/gates/gate";
import { CLAIMS } from "../../stats/finding";
import { mean } from "../../stats/mean";
import { compare, differences, type Scored } from "../../stats/scores";

/** The share of the margin that all cuts together may lose in the search. The verdict's interval needs the rest. */
const LOSS_SHARE = 0.25;
/** A cut is kept before the last case only when its interval rules out a loss of this share of the margin. */
const EARLY_SHARE = 0.7;
/** No cut is kept early on fewer cases, since a section that few requests need would be missed. */
export const FEWEST_TO_KEEP = 200;

type Look = {
  /** The trials of the original, and of the version with every cut so far and the new one. */
  original: readonly Scored[];
  candidate: readonly Scored[];
  questions: Questions;
  /** There is no further case to try. */
  last: boolean;
};

/**
 * Decides on a cut, or gives null when that takes more cases. It compares with the original and not with the best
 * version, so that small losses cannot add up unseen.
 */
export function cutGate(
  config: Pick<SearchConfig, "margin" | "selectEpsilon">,
  { original, candidate, questions, last }: Look,
): GateDecision | null {
  const all = compare(original, candidate);
  if (!all) return last ? { kept: false, reason: "No case was judged for both." } : null;
  const figures = `It scores ${percent(all.after)} against the original's ${percent(all.before)} on ${counted(all.cases, "case")}`;
  const cases = differences(original, candidate, questions);
  const verdict = CLAIMS.no_worse(cases, { margin: config.margin * EARLY_SHARE });
  if (verdict && verdict.gain.high < 0) return { kept: false, reason: `${figures}, which is clearly lower.` };

  const allowed = config.margin * LOSS_SHARE;
  const limit = `the ${inPoints(allowed)} that all cuts together may lose`;
  const loss = -mean(cases.map(({ difference, worstDifference }) => worstDifference ?? difference ?? -1));
  const fallen = fallenModel(original, candidate, config.selectEpsilon);
  const isWithin = loss <= allowed + ROUNDING;
  const isSure = verdict?.verdict === "no_worse" && all.cases >= FEWEST_TO_KEEP;
  if (isWithin && !fallen && (isSure || last))
    return { kept: true, reason: `${figures}, which is within ${limit}.` };
  if (!last) return null;
  if (isWithin && fallen) {
    const [model, on] = fallen;
    return {
      kept: false,
      reason: `${figures}, but ${model} moved ${signedPoints(on.after - on.before)} points, and no model may fall by more than ${inPoints(config.selectEpsilon)}.`,
    };
  }
  const missing = verdict?.missing ? " if its missing answers count as failures," : "";
  return { kept: false, reason: `${figures}, which${missing && ","}${missing} is past ${limit}.` };
}
