import type { CaseUse } from "@whetstone/core";
import type { ReactNode } from "react";

import type { usePaging } from "@/components/pager";

import type { Run } from "../types";

export const USES: Record<CaseUse, string> = {
  train: "Training",
  validation: "Validation",
  sealed: "Sealed",
  measured: "Measured",
};

export const SHOWS = {
  failing: "Failing",
  missed: "Missed",
  "false-triggers": "False triggers",
  unjudged: "Unjudged",
  limited: "Stopped at a limit",
  "left-out": "Left out",
  fixed: "Fixed",
  broken: "Broken",
};

export type Show = keyof typeof SHOWS;

export function showsOf({ kind, candidates, config }: Run): Show[] {
  return [
    "failing",
    ...(kind === "trigger" ? (["missed", "false-triggers"] as const) : []),
    "unjudged",
    ...(config.harness === "agent" ? (["limited", "left-out"] as const) : []),
    ...(candidates.length < 2 ? [] : (["fixed", "broken"] as const)),
  ];
}

/** What the table of tasks and the grid of queries are both given. */
export type CaseListProps = {
  run: Run;
  input: {
    runNumber: number;
    candidate: number;
    show?: Show;
    use?: CaseUse;
    model?: string;
    search: string;
    cursor?: number;
  };
  paging: ReturnType<typeof usePaging>;
  empty: ReactNode;
};
