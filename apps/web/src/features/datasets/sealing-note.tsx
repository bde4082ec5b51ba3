import { FEWEST_CASES_TO_SEAL as FEWEST_CASES } from "@whetstone/core/limits";
import { describeReach } from "@whetstone/core/wording";
import type { ReactNode } from "react";

import { CardFooter } from "@/components/card";

type Counts = { sealedCount: number; runnableCount: number; detectableGain: number | null };

function describe({ sealedCount, runnableCount, detectableGain }: Counts): string {
  if (detectableGain !== null) {
    return `${describeReach({ cases: sealedCount, detectableGain })} No run trains or validates on a sealed case.`;
  }
  const needed =
    runnableCount < FEWEST_CASES
      ? `That takes ${FEWEST_CASES} cases, a fifth of which are sealed: add ${FEWEST_CASES - runnableCount} more.`
      : "Too few are sealed. Add cases that no run has trained or selected on.";
  return `A run can improve a skill on this set, but cannot give a verdict. ${needed}`;
}

export function SealingNote(counts: Counts): ReactNode {
  return counts.runnableCount > 0 && <CardFooter>{describe(counts)}</CardFooter>;
}
