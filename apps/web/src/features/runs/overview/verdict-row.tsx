import type { Paired } from "@whetstone/core";
import { verdictCaseName } from "@whetstone/core/result";
import { counted, percent, signedPoints } from "@whetstone/core/wording";
import { clsx } from "clsx";
import { Lock } from "lucide-react";
import type { ReactNode } from "react";

import { Td, Tr } from "@/components/table";

import { RunBadge } from "../run-badge";
import type { Run } from "../types";
import { NOT_ON_A_PHONE, StepCells, WIDE_ONLY } from "./step-cells";

export function VerdictRow({ run, paired }: { run: Run; paired: Paired }): ReactNode {
  return (
    <tbody>
      <Tr>
        <th scope="row" className="pl-4 font-medium">
          <span className="flex items-center gap-2">
            <Lock className="text-text-3" /> Verdict
          </span>
        </th>
        <Td>
          <RunBadge run={run} />
        </Td>
        <Td colSpan={2} className={clsx("max-w-0 truncate text-text-2", WIDE_ONLY)}>
          {paired.folds ? "All the tests together," : "The best version"} against version {run.skill.version},
          on {counted(paired.cases, verdictCaseName(run.config))}
        </Td>
        <Td numeric>
          {percent(paired.after)}{" "}
          <span className="text-sm text-text-3">{paired.folds ? "held out" : "sealed"}</span>
        </Td>
        <Td numeric className={NOT_ON_A_PHONE}>
          {signedPoints(paired.gain.mean)}
        </Td>
        <StepCells run={run} step="verdict" />
      </Tr>
    </tbody>
  );
}
