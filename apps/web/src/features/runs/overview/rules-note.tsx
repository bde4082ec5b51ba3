import { describeRules, isEarlier } from "@whetstone/core/rules";
import type { ReactNode } from "react";

import { Notice } from "@/components/notice";

import type { Run } from "../types";

/** Says so when some of a run's scores come from earlier grading rules. */
export function RulesNote({ run }: { run: Run }): ReactNode {
  const note = describeRules(run, run.status === "done");
  return (
    note && (
      <Notice tone={isEarlier(run.rules) ? "warn" : "info"} title={note.headline}>
        {note.detail}
      </Notice>
    )
  );
}
