import type { CaseUse, RunState } from "@whetstone/core";

import type { Side } from "../results/held-out";

/** A version of the skill that a column or a row of the report is about. */
export type Subject = { name: string; hash: string };

type MainSubject = Subject & { side: Side };

export const USE_NAMES: Record<CaseUse, string> = {
  train: "training",
  validation: "validation",
  sealed: "sealed",
  measured: "measured",
};

export const USES: CaseUse[] = ["sealed", "validation", "train", "measured"];

/** The original, and the best version if that is different. */
export function mainSubjects({ config, original, best }: RunState): MainSubject[] {
  const [first, second] = config.method === null ? ["Baseline", "Result"] : ["Original", "Best"];
  if (best.hash === original.hash)
    return [{ name: config.method === null ? second : first, hash: best.hash, side: "best" }];
  return [
    { name: first, hash: original.hash, side: "original" },
    { name: second, hash: best.hash, side: "best" },
  ];
}
