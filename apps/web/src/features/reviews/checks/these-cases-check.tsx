import { ANSWER_WORDS, counted } from "@whetstone/core/wording";
import type { ReactNode } from "react";

import type { Checks } from "../types";
import { CheckRow } from "./check-row";
import { RunLink } from "./verdict-check";

export function TheseCasesCheck({
  state,
  runNumber,
  answer,
  broken,
  fixed,
}: NonNullable<Checks["theseCases"]>): ReactNode {
  return (
    <CheckRow state={state} title="On these cases">
      <p>
        {ANSWER_WORDS[answer ?? "untested"]}, in <RunLink runNumber={runNumber} />.
        {broken + fixed > 0 &&
          ` Beyond what luck explains, ${counted(broken, "case")} broke and ${counted(fixed, "was", "were")} fixed.`}
      </p>
      <p>This is about the cases that were tried, and says nothing of new ones.</p>
    </CheckRow>
  );
}
