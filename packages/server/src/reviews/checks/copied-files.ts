import { type Case, LIMITS } from "@whetstone/core";
import { type Copy, copyFinder, spaced } from "@whetstone/core/changes";
import type { Db } from "@whetstone/db";

import { type FileEntry, loadFiles } from "../../skills/files";
import type { FoundReview } from "../find";

type ChangedFile = { path: string; before: string; after: string };

const decode = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);

/** The text files that a review adds or changes beside SKILL.md. Smallest first, as many as `SKILL.md` itself may hold. */
export async function changedFiles(
  db: Db,
  { workspaceId, skillId, base, proposed }: FoundReview,
): Promise<{ files: ChangedFile[]; unread: string[] }> {
  const had = new Set(base.files.map(({ hash }) => hash));
  const load = (entries: FileEntry[]): ReturnType<typeof loadFiles> =>
    loadFiles(db, { workspaceId, skillId }, entries);
  const changed = proposed.files.filter(({ hash }) => !had.has(hash)).sort((a, b) => a.size - b.size);
  const files: ChangedFile[] = [];
  const unread: string[] = [];
  let room: number = LIMITS.skillBytes;
  for (const { path, bytes } of await load(changed)) {
    if (bytes.includes(0)) continue;
    room -= bytes.length;
    if (room < 0) unread.push(path);
    else {
      const [old] = await load(base.files.filter((file) => file.path === path));
      const before = old ? decode(old.bytes.subarray(0, LIMITS.skillBytes)) : "";
      files.push({ path, before, after: decode(bytes) });
    }
  }
  return { files, unread };
}

/** As `copyFinder`, for all these files in one pass. */
export function fileCopyFinder(
  files: readonly ChangedFile[],
): (from: Case) => (Copy & { file: string }) | null {
  if (files.length === 0) return () => null;
  const joined = (side: "before" | "after"): string => files.map((file) => file[side]).join("\n");
  const find = copyFinder(joined("before"), joined("after"), []);
  const searchable = files.map(({ path, after }) => ({ path, words: spaced(after) }));
  return (from) => {
    const copy = find(from);
    const file = copy && searchable.find(({ words }) => words.includes(` ${copy.text} `));
    return copy && { ...copy, file: file?.path ?? "the other files" };
  };
}
