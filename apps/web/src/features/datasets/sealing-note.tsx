import { FEWEST_CASES_TO_FOLD as FEWEST_CASES } from "@whetstone/core/limits";
import { counted, describeReach } from "@whetstone/core/wording";
import type { ReactNode } from "react";

import { CardFooter } from "@/components/card";

type Counts = Record<
  "runnableCount" | "questionCount" | "sealedCount" | "sealedQuestionCount" | "exposedCount",
  number
> & { detectableGain: number | null; inFolds: boolean };

function describe({
  runnableCount,
  questionCount,
  sealedCount,
  sealedQuestionCount,
  detectableGain,
  inFolds,
}: Counts): string {
  const count = Math.min(runnableCount, questionCount);
  if (inFolds && detectableGain !== null) {
    const reach = describeReach({ cases: runnableCount, questions: count, detectableGain });
    const sealed =
      sealedCount > 0 ? "No run trains or validates on a sealed case." : "So none has to be sealed.";
    return `${reach} If its budget allows, a run tests on all of them, a third at a time. ${sealed}`;
  }
  if (detectableGain !== null) {
    const reach = describeReach({ cases: sealedCount, questions: sealedQuestionCount, detectableGain });
    return `${reach} No run trains or validates on a sealed case.`;
  }
  const unit = count < runnableCount ? "distinct questions" : "cases";
  const needed =
    count < FEWEST_CASES
      ? `A verdict needs ${FEWEST_CASES} ${unit}. Add ${FEWEST_CASES - count} more.`
      : `Too few cases are sealed (held back for the final test). Add ${unit} that no run has used for training or validation.`;
  return `A run can improve a skill on this set, but cannot give a verdict. ${needed}`;
}

export function SealingNote(counts: Counts): ReactNode {
  const { runnableCount, exposedCount } = counts;
  return (
    runnableCount > 0 && (
      <CardFooter>
        {describe(counts)}
        {exposedCount > 0 &&
          ` Runs leave out ${counted(exposedCount, "sealed case")} whose question is also among the unsealed cases.`}
      </CardFooter>
    )
  );
}
