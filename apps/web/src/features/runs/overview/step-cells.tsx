import { dollars } from "@whetstone/core/wording";
import { clsx } from "clsx";
import type { ReactNode } from "react";

import { Td } from "@/components/table";
import { formatNumber } from "@/lib/format";

import type { Run } from "../types";

export const WIDE_ONLY = "max-lg:hidden";
export const NOT_ON_A_PHONE = "max-sm:hidden";

/** The last cells of a row of the timeline: what that epoch, or the verdict, used. */
export function StepCells({ run, step }: { run: Run; step: number | "verdict" }): ReactNode {
  const { calls = 0, tokens = { input: 0, output: 0 }, costUsd = 0 } = run.usage.bySteps[step] ?? {};
  return (
    <>
      <Td numeric className={clsx("text-text-2", NOT_ON_A_PHONE)}>
        {formatNumber(calls)}
      </Td>
      <Td numeric className={clsx("text-text-2", WIDE_ONLY)}>
        {tokens ? formatNumber(tokens.input + tokens.output) : "unknown"}
      </Td>
      <Td numeric className={clsx("text-text-2", NOT_ON_A_PHONE)}>
        {dollars(costUsd)}
      </Td>
    </>
  );
}
