import { findingsOf } from "@whetstone/core";
import { type RemovedSection, removedSections } from "@whetstone/core/result";
import type { Db } from "@whetstone/db";
import { readDocuments } from "@whetstone/formats";

import type { FoundReview } from "../find";
import { sourceRunOf } from "../source-run";

/** The sections that the review's run removed, and that its base has and its text still lacks. */
export async function sectionsRemovedBy(db: Db, review: FoundReview): Promise<RemovedSection[]> {
  const run = await sourceRunOf(db, review);
  const findings = run && findingsOf(run.state);
  if (!findings) return [];
  const [before, after] = [review.base, review].map(
    ({ bytes, guidance }) => readDocuments(bytes, guidance).skill,
  );
  // Copies are counted, since a skill may have had the same section twice.
  const copies = (body: string | undefined, text: string): number => (body ?? "").split(text).length;
  return removedSections(findings)
    .filter(({ text }) => copies(after, text) < copies(before, text))
    .map(({ title, line, tokens }) => ({ title, line, tokens }));
}
