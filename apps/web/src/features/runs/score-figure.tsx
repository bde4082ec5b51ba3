import type { CaseUse, Score } from "@whetstone/core";
import { CASE_NAMES } from "@whetstone/core/result";
import { isEarlier } from "@whetstone/core/rules";
import { counted, percent } from "@whetstone/core/wording";
import type { ReactNode } from "react";

import { formatNumber } from "@/lib/format";

type ScoreFigureProps = {
  score: Score | null;
  scoredOn: CaseUse;
  /** A run used these cases for training or validation, so the score is optimistic. */
  optimistic?: boolean;
  /** The score pools this many folds, so it is the search's, and not that of one text. */
  folds?: number | null;
  /** The version of the grading rules that it comes from. */
  rules: number;
};

/** A score, with the cases that it was measured on named below it. */
export function ScoreFigure({ score, scoredOn, optimistic, folds, rules }: ScoreFigureProps): ReactNode {
  if (!score || score.mean === null) return <span className="text-text-3">No score</span>;
  return (
    <>
      {optimistic && <span className="text-sm text-text-3">optimistic </span>}
      <span className="font-medium tabular-nums">{percent(score.mean)}</span>{" "}
      <span className="block text-sm text-text-3">
        {folds
          ? `for its search, on ${counted(score.cases, "held-out case")}`
          : `on ${counted(score.cases, CASE_NAMES[scoredOn])}`}
        {score.unjudged > 0 && `, ${counted(score.unjudged, "trial")} unjudged`}
        {score.refused ? `, ${formatNumber(score.refused)} refused` : ""}
        {score.cutOff ? `, ${formatNumber(score.cutOff)} cut off` : ""}
      </span>
      {isEarlier(rules) && <span className="block text-sm text-text-3">under earlier rules</span>}
    </>
  );
}
