import type { CaseUse, RunState } from "@whetstone/core";

/** Documents that a column or a row of the report is about. */
export type Subject = { name: string; hash: string };

export const USE_NAMES: Record<CaseUse, string> = {
  train: "training",
  validation: "validation",
  sealed: "sealed",
  measured: "measured",
};

export const USES: CaseUse[] = ["sealed", "validation", "train", "measured"];

/** The original, and the best when that is another. */
export function mainSubjects({ config, original, best }: RunState): Subject[] {
  const first = { name: config.method === null ? "Result" : "Original", hash: original.hash };
  return best.hash === original.hash ? [first] : [first, { name: "Best", hash: best.hash }];
}
