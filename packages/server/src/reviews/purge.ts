import type { Tx } from "@whetstone/db";

import type { FileEntry } from "../skills/files";
import { hashContent } from "../skills/versions";
import { type StoredDraft, UNDECIDED, type WaitingMerge } from "./find";
import type { OfSkill } from "./folders";

function withoutPaths(draft: StoredDraft, paths: ReadonlySet<string>): StoredDraft {
  return {
    ...draft,
    offered: draft.offered.filter(({ path }) => !paths.has(path)),
    notes: draft.notes.map((note) => ({
      ...note,
      quotes: note.quotes.map((quote) =>
        paths.has(quote.path) ? { path: quote.path, before: "", after: "" } : quote,
      ),
    })),
  };
}

/**
 * Takes the files at these paths, and all that is quoted from them, out of every review of a skill. The caller holds
 * the skill's lock, and deletes the stored files whose hashes this returns: those that reviews held at these paths,
 * and those that reviews made on the way and that nothing refers to any more. A review's text keeps a file whose
 * hash is in `sound`.
 */
export async function purgeFromReviews(
  tx: Tx,
  { workspaceId, skillId }: OfSkill,
  paths: string[],
  sound: ReadonlySet<string> = new Set(),
): Promise<string[]> {
  const where = { workspaceId, skillId };
  const purged = new Set(paths);
  const held: FileEntry[] = [];
  for (const review of await tx.review.findMany({ where })) {
    const [all, draft] = [review.files as FileEntry[], review.draft as StoredDraft];
    const own = [...all, ...draft.offered.flatMap(({ file }) => file ?? [])];
    const files = all.filter(({ path, hash }) => !purged.has(path) || sound.has(hash));
    held.push(...files, ...own.filter(({ path }) => !purged.has(path)));
    const quoted = draft.notes.flatMap(({ quotes }) => quotes);
    if (!review.merge && ![...own, ...quoted].some(({ path }) => purged.has(path))) continue;
    // A decided review keeps the hash that was decided on, as a purged version does.
    const revised = UNDECIDED.includes(review.status) && {
      contentHash: hashContent(review.bytes, review.guidance, files),
      revision: review.revision + 1,
    };
    // A choice for a clash can hold text from the file, so the choices are made again.
    const merge = review.merge ? { ...(review.merge as WaitingMerge), choices: {} } : undefined;
    const data = { files, draft: withoutPaths(draft, purged), merge, ...revised };
    await tx.review.update({ where: { id: review.id }, data });
  }
  const versions = await tx.skillVersion.findMany({ where, select: { files: true } });
  const inUse = [...held, ...versions.flatMap(({ files }) => files as FileEntry[])];
  const kept = new Set(inUse.map(({ hash }) => hash));
  const stored = await tx.skillFile.findMany({ where, select: { hash: true } });
  return stored.map(({ hash }) => hash).filter((hash) => !kept.has(hash));
}
