import { type Case, LIMITS } from "@whetstone/core";
import { type Copy, copyFinder, spaced } from "@whetstone/core/changes";

import type { Draft } from "../model/draft";
import { GUIDANCE, linesOf, SKILL, textOf } from "../model/folder";

type ChangedFile = { path: string; before: string; after: string };

/**
 * The text files that a review adds or changes beside SKILL.md, smallest first, up to the size limit of one SKILL.md.
 * The rest are listed as `unread`.
 */
export function changedFiles({ base, text }: Draft): { files: ChangedFile[]; unread: string[] } {
  const had = new Set([...base.values()].map(({ hash }) => hash));
  const changed = [...text].filter(
    ([path, { hash }]) => path !== SKILL && path !== GUIDANCE && !had.has(hash),
  );
  const files: ChangedFile[] = [];
  const unread: string[] = [];
  let room: number = LIMITS.skillBytes;
  for (const [path, file] of changed.sort(([, a], [, b]) => a.size - b.size)) {
    if (!linesOf(file)) continue;
    room -= file.size;
    if (room < 0) unread.push(path);
    else
      files.push({ path, before: textOf(base.get(path)).slice(0, LIMITS.skillBytes), after: textOf(file) });
  }
  return { files, unread };
}

/** As `copyFinder`, for all these files in one pass. */
export function fileCopyFinder(
  files: readonly ChangedFile[],
  cards: readonly (ChangedFile & { number: number })[],
): (from: Case) => (Copy & { file: string }) | null {
  if (files.length === 0) return () => null;
  const joined = (side: "before" | "after"): string => files.map((file) => file[side]).join("\n");
  const passages = cards.filter((card) => files.some(({ path }) => path === card.path));
  const find = copyFinder(joined("before"), joined("after"), passages);
  const searchable = files.map(({ path, after }) => ({ path, words: spaced(after) }));
  return (from) => {
    const copy = find(from);
    const file = copy && searchable.find(({ words }) => words.includes(` ${copy.text} `));
    return copy && { ...copy, file: file?.path ?? "the other files" };
  };
}
