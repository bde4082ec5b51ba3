import { FEWEST_CASES_TO_SEAL as FEWEST_CASES } from "@whetstone/core/limits";
import { counted, describeReach } from "@whetstone/core/wording";
import type { ReactNode } from "react";

import { CardFooter } from "@/components/card";

type Counts = Record<
  "runnableCount" | "questionCount" | "sealedCount" | "sealedQuestionCount" | "exposedCount",
  number
> & { detectableGain: number | null };

function describe({
  runnableCount,
  questionCount,
  sealedCount,
  sealedQuestionCount,
  detectableGain,
}: Counts): string {
  if (detectableGain !== null) {
    const reach = describeReach({ cases: sealedCount, questions: sealedQuestionCount, detectableGain });
    return `${reach} No run trains or validates on a sealed case.`;
  }
  const count = Math.min(runnableCount, questionCount);
  const unit = count < runnableCount ? "distinct questions" : "cases";
  const needed =
    count < FEWEST_CASES
      ? `A verdict needs ${FEWEST_CASES} ${unit}, so that a fifth can be sealed (held back for the final test). Add ${FEWEST_CASES - count} more.`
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
