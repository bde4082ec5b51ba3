import { type Case, excerpt } from "@whetstone/core";
import type { Db } from "@whetstone/db";

import { toCase } from "../datasets/cases";
import { remembered } from "../remembered";
import { SHOWN_CHARS, type ShownTrial, trialsByCase } from "../runs/trials";
import type { Sides } from "./sides";

/** How a run's best text did on a case. `caseId` is null when the run's dataset version has no such case. */
type Answers = { runNumber: number; caseId: string | null; trials: ShownTrial[] };

export type ComparedCase = Pick<Case, "input" | "checks" | "threshold" | "shouldTrigger"> & {
  contentKey: string;
  runs: Answers[];
};

/**
 * Each run's answers to these cases, in the order of `contentKeys`. Cases that no run has are skipped, and identical
 * cases in one dataset count as repeats.
 */
export async function answersTo(db: Db, sides: Sides, contentKeys: string[]): Promise<ComparedCase[]> {
  const where = {
    workspaceId: sides[0].workspaceId,
    versionId: { in: sides.map(({ datasetVersionId }) => datasetVersionId) },
    contentKey: { in: contentKeys },
  };
  // Cached, because `contentKey` has no index. One would slow every import.
  const rows = await remembered("cases", [where], () =>
    db.case.findMany({ where, orderBy: { position: "asc" } }),
  );
  const bySide = await Promise.all(
    sides.map(async (side) => {
      const own = rows.filter(({ versionId }) => versionId === side.datasetVersionId);
      const trialsOf = await trialsByCase(
        db,
        side,
        side.state.best.hash,
        own.map(({ caseId }) => caseId),
      );
      return (key: string): Answers => {
        const ids = own.flatMap(({ contentKey, caseId }) => (contentKey === key ? [caseId] : []));
        return { runNumber: side.number, caseId: ids[0] ?? null, trials: ids.flatMap(trialsOf) };
      };
    }),
  );
  return contentKeys.flatMap((contentKey) => {
    const row = rows.find((found) => found.contentKey === contentKey);
    if (!row) return [];
    const { input, checks, threshold, shouldTrigger } = toCase(row);
    const runs = bySide.map((answersOf) => answersOf(contentKey));
    return { contentKey, input: excerpt(input, SHOWN_CHARS), checks, threshold, shouldTrigger, runs };
  });
}
