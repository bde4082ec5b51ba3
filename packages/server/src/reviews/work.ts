import type { Db, Review, Tx } from "@whetstone/db";
import { findClash } from "@whetstone/formats/package";

import { ConflictError } from "../errors";
import { documentsHashOf } from "../skills/documents";
import type { FileEntry } from "../skills/files";
import { hashContent } from "../skills/versions";
import type { FoundReview, StoredDraft } from "./find";
import { entryOf, listingOf, type OfSkill, openFolders, type StoredFolder, storedFolderOf } from "./folders";
import { draftOf, untickedOf } from "./model/draft";
import { type Folder, GUIDANCE, SKILL, withFiles } from "./model/folder";
import type { Work } from "./model/steps";
import type { Version } from "./version";

/** A review's draft and notes, with the folders of `versions` ready to compare with it, and the files at `paths`. */
export async function openWork<const Versions extends readonly Version[] = []>(
  db: Db | Tx,
  review: FoundReview,
  { versions, paths = [] }: { versions?: Versions; paths?: string[] } = {},
): Promise<Work & { folders: { [Index in keyof Versions]: Folder } }> {
  const { offered, unticked, notes } = review.draft;
  const own = listingOf(review);
  const whole = withFiles(
    own,
    offered.map(({ path, file }) => [path, file ?? undefined]),
  );
  const quoted = notes.flatMap(({ quotes }) => quotes.map(({ path }) => path));
  const listings = [listingOf(review.base), own, whole, ...(versions ?? []).map(listingOf)] as const;
  const [base, text, proposed, ...folders] = await openFolders(db, review, listings, [...quoted, ...paths]);
  return {
    draft: unticked.length > 0 ? draftOf(base, text, proposed, unticked) : draftOf(base, text),
    notes,
    folders: folders as { [Index in keyof Versions]: Folder },
  };
}

type TextColumns = Pick<Review, "bytes" | "guidance" | "contentHash" | "documentsHash"> & {
  files: FileEntry[];
};

/** The columns in which a review stores the folder that would go live. */
export function textColumns({ bytes, guidance, files }: StoredFolder): TextColumns {
  return {
    ...{ bytes: Buffer.from(bytes), guidance, files },
    contentHash: hashContent(bytes, guidance, files),
    documentsHash: documentsHashOf({ bytes, guidance }),
  };
}

/** Stores any new files in `work`, and returns the columns to write to the review's row. */
export async function storeWork(
  tx: Tx,
  { workspaceId, skillId }: OfSkill,
  { draft, notes }: Work,
): Promise<TextColumns & { draft: StoredDraft }> {
  const text = textColumns(storedFolderOf(draft.text));
  const twins = findClash(text.files.map(({ path }) => path));
  if (twins) {
    throw new ConflictError(
      `The skill would have both ${twins.join(" and ")}, and some file systems cannot hold both. Propose a version that renames one.`,
    );
  }
  const unticked = untickedOf(draft.cards);
  const offered = [...new Set(unticked.map(({ path }) => path))].map((path) => ({
    path,
    file: draft.proposed.get(path),
  }));
  const changed = [...draft.text].filter(
    ([path, { hash }]) => path !== SKILL && path !== GUIDANCE && hash !== draft.base.get(path)?.hash,
  );
  const made = [...changed.map(([, file]) => file), ...offered.map(({ file }) => file)];
  await tx.skillFile.createMany({
    data: made.flatMap((file) =>
      file?.bytes ? { workspaceId, skillId, hash: file.hash, bytes: Buffer.from(file.bytes) } : [],
    ),
    skipDuplicates: true,
  });
  return {
    ...text,
    draft: {
      offered: offered.map(({ path, file }) => ({ path, file: file ? entryOf(path, file) : null })),
      unticked: unticked.map(({ key }) => key),
      notes,
    },
  };
}
