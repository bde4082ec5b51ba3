import type { ReactNode } from "react";

import { ScoreFigure } from "../score-figure";
import { resultUse } from "../status";
import type { RunHeading } from "../types";

/** A run's main score. */
export function RunScore({ run }: { run: RunHeading }): ReactNode {
  const { original, best, sealed, folds } = run.scores;
  const chosen = best !== null && (run.verdict === "untested" || best.mean !== original?.mean);
  return (
    <ScoreFigure
      score={best ?? original}
      rules={run.rules}
      scoredOn={resultUse(run)}
      folds={folds}
      optimistic={folds ? run.optimistic : !sealed && (chosen || run.optimistic)}
    />
  );
}
