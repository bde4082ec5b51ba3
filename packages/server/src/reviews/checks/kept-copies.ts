import { isDeepStrictEqual } from "node:util";

import { spaced } from "@whetstone/core/changes";
import type { Db } from "@whetstone/db";

import { type FoundReview, UNDECIDED } from "../find";
import type { Draft } from "../model/draft";
import { textOf } from "../model/folder";
import type { Scan } from "./scan-cases";

type Found = Scan["copies"][number];

/** `count` includes the copies that were too many to list, so it only holds for the text with this hash. */
type Kept = { contentHash: string; count: number; copies: Found[] };

/** The phrases of a copy, as `spaced` gives them. A long one was stored cut short, perhaps inside a word. */
function phrasesOf({ kind, text }: Found): string[] {
  const whole = text.endsWith("…") ? text.replace(/\S*$/, "") : text;
  return (kind === "keywords" ? whole.split(", ") : [whole])
    .map(spaced)
    .filter((phrase) => phrase.trim() !== "");
}

/**
 * Deleting a dataset, a run or a case does not undo the copying. So a review keeps what was found in it, and adds
 * to each new scan the earlier copies that its text still has.
 */
export async function withKeptCopies(
  db: Db,
  review: FoundReview,
  { cards, text }: Draft,
  scan: Scan,
): Promise<Scan> {
  const { id, workspaceId, contentHash } = review;
  const kept = review.copies as Kept | null;
  const isListed = ({ text, dataset }: Found): boolean =>
    scan.copies.some((copy) => copy.text === text && copy.dataset.id === dataset.id);
  const lost = kept?.copies.filter((copy) => !isListed(copy)) ?? [];
  const added = lost.length > 0 ? cards.map(({ ticked, after }) => (ticked ? spaced(after) : "")) : [];
  const changed = new Set(
    lost.length > 0 ? cards.filter(({ ticked }) => ticked).map(({ path }) => path) : [],
  );
  const words = spaced([...changed].map((path) => textOf(text.get(path))).join("\n"));
  const ids = lost.map(({ dataset }) => dataset.id);
  const datasets = await db.dataset.findMany({
    where: { workspaceId, id: { in: ids } },
    select: { id: true },
  });
  const earlier = lost.flatMap((copy): Found[] => {
    const phrases = phrasesOf(copy);
    if (!phrases.every((phrase) => words.includes(phrase))) return [];
    const edits = added.flatMap((own, index) =>
      phrases.some((phrase) => own.includes(phrase)) ? index + 1 : [],
    );
    return [{ ...copy, edits, deleted: !datasets.some((dataset) => dataset.id === copy.dataset.id) }];
  });
  const copies = [...scan.copies, ...earlier];
  const count = Math.max(scan.count, copies.length, kept?.contentHash === contentHash ? kept.count : 0);

  // A copy on an unticked card is kept too, since the card can be ticked again.
  const dormant = lost.filter((copy) => !earlier.some(({ text }) => text === copy.text));
  const next: Kept = JSON.parse(JSON.stringify({ contentHash, count, copies: [...copies, ...dormant] }));
  if (count > 0 && UNDECIDED.includes(review.status) && !isDeepStrictEqual(next, kept)) {
    await db.review.updateMany({ where: { id }, data: { copies: next } });
  }
  return { ...scan, count, copies };
}
