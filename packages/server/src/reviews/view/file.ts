import { LIMITS } from "@whetstone/core";
import type { Db } from "@whetstone/db";

import type { Actor } from "../../access/roles";
import { ConflictError } from "../../errors";
import { findReview, type Seen } from "../find";
import { listingOf, openFolders } from "../folders";
import { type Folder, linesOf, shownText } from "../model/folder";

export type FileView = {
  /** The file in the base, and as it would go live. Each is null where there is no such file, or it is binary. */
  before: string | null;
  after: string | null;
  editable: boolean;
};

/** One file of a review, whole. */
export async function readReviewFile(
  db: Db,
  actor: Actor,
  input: Seen & { path: string },
): Promise<FileView> {
  const { reviewNumber, revision, path } = input;
  const review = await findReview(db, actor, reviewNumber);
  if (revision !== undefined && revision !== review.revision) {
    throw new ConflictError("The text under review has changed since you opened it. Reload the page.");
  }
  const alone = (folder: Folder): Folder => new Map([...folder].filter(([own]) => own === path));
  const [base, text] = await openFolders(
    db,
    review,
    [alone(listingOf(review.base)), alone(listingOf(review))],
    [path],
  );
  const read = (folder: Folder): string | null => linesOf(folder.get(path)) && shownText(folder, path);
  const after = read(text);
  return {
    before: read(base),
    after,
    editable: after !== null && (text.get(path)?.size ?? 0) <= LIMITS.skillBytes,
  };
}
