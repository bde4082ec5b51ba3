import type { CaseUse, RunState } from "@whetstone/core";

/** A version of the skill that a column or a row of the report is about. */
export type Subject = { name: string; hash: string };

export const USE_NAMES: Record<CaseUse, string> = {
  train: "training",
  validation: "validation",
  sealed: "sealed",
  measured: "measured",
};

export const USES: CaseUse[] = ["sealed", "validation", "train", "measured"];

/** The original, and the best version if that is different. */
export function mainSubjects({ config, original, best }: RunState): Subject[] {
  const [first, second] = config.method === null ? ["Baseline", "Result"] : ["Original", "Best"];
  if (best.hash === original.hash)
    return [{ name: config.method === null ? second : first, hash: best.hash }];
  return [
    { name: first, hash: original.hash },
    { name: second, hash: best.hash },
  ];
}
