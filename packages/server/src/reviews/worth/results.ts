import { type Limit, limitReached, type Worth } from "@whetstone/core";
import { describeEditCases } from "@whetstone/core/wording";
import type { Db, Prisma, RunStatus } from "@whetstone/db";

import { readStored } from "../../runs/stored";
import type { FoundReview } from "../find";
import type { Draft } from "../model/draft";

/** `cited` is how many of the dataset's cases prompted the edit. `why` says why it has no figure. */
type EditResult = { number: number } & ({ worth: Worth; cited: number } | { why: string });

/** The latest run that measured each edit of a review. It is no part of the review's checks. */
export type EditsWorth = {
  runNumber: number;
  status: RunStatus;
  /** The text or its base has changed since, so the run's figures are about other edits. */
  stale: boolean;
  dataset: { name: string; version: number };
  targets: string[];
  /** Which cases it used, in a few sentences. */
  cases: string;
  optimistic: boolean;
  limitReached: Limit | null;
  /** Empty until the run is done, and when it is stale. */
  edits: EditResult[];
};

export async function editsWorthOf(db: Db, review: FoundReview, draft: Draft): Promise<EditsWorth | null> {
  const { workspaceId, skillId, number, contentHash, baseVersionId } = review;
  const latest = (facts: Record<string, string | number>) => {
    const AND = Object.entries(facts).map(
      ([key, equals]): Prisma.RunWhereInput => ({ config: { path: ["review", key], equals } }),
    );
    return db.run.findFirst({
      where: { workspaceId, skillVersion: { skillId }, AND },
      include: { datasetVersion: { select: { number: true, dataset: { select: { name: true } } } } },
      orderBy: { number: "desc" },
    });
  };
  const current = await latest({ number, contentHash, baseVersionId });
  const row = current ?? (await latest({ number }));
  if (!row) return null;

  const { config, plan, state, status, datasetVersion } = readStored(row);
  const edits = (current && status === "done" ? draft.cards : []).flatMap(({ key }, index): EditResult[] => {
    const stored = config.review?.edits.find((each) => each.key === key);
    if (!stored) return [];
    const worth = state.worths?.find(({ edit }) => edit === stored.edit)?.worth;
    const cited = config.variants?.find(({ edit }) => edit === stored.edit)?.cited.length ?? 0;
    const why = stored.why ?? "Too few cases were judged both with it and without it.";
    return [{ number: index + 1, ...(worth ? { worth, cited } : { why }) }];
  });
  return {
    ...{ runNumber: row.number, status, stale: !current, targets: config.targets, edits },
    dataset: { name: datasetVersion.dataset.name, version: datasetVersion.number },
    cases: describeEditCases(plan),
    optimistic: plan.optimistic ?? false,
    limitReached: limitReached(state),
  };
}
