import type { Db } from "@whetstone/db";
import { fileText } from "@whetstone/formats";

import { folderOf } from "../episodes/folder";
import { findCandidate } from "../runs/detail";
import type { FoundRun } from "../runs/find";
import { type FileEntry, loadFiles } from "../skills/files";

const TEXT_BYTES = 200 * 1024;
const ALL_TEXTS_BYTES = 2 * 1024 * 1024;

export type FileDifference = {
  path: string;
  change: "created" | "changed" | "deleted";
  /** Null when either side is large or is not text. A side with no file is empty. */
  texts: { before: string; after: string } | null;
};

type Version = { run: FoundRun; candidate: number };

/** A file as it is stored, or the text that the run's edits gave it. */
type Content = FileEntry | string;

type Folder = {
  contents: Map<string, Content>;
  textsOf(paths: string[]): Promise<Map<string, string | null>>;
};

async function open(db: Db, { run, candidate }: Version): Promise<Folder> {
  const { documents } = await findCandidate(db, run, candidate);
  const { skillId = "", entries = [] } = (await folderOf(db, run, candidate)) ?? {};
  const edited = new Map(Object.entries(documents.files ?? {}));
  return {
    contents: new Map<string, Content>([...entries.map((entry) => [entry.path, entry] as const), ...edited]),
    async textsOf(paths) {
      const stored = entries.filter(({ path }) => paths.includes(path) && !edited.has(path));
      const files = await loadFiles(db, { workspaceId: run.workspaceId, skillId }, stored);
      return new Map([...files.map(({ path, bytes }) => [path, fileText(bytes)] as const), ...edited]);
    },
  };
}

const sizeOf = (content: Content = ""): number =>
  typeof content === "string" ? content.length : content.size;
const identityOf = (content?: Content): string | undefined =>
  typeof content === "object" ? content.hash : content;

/** How the files beside SKILL.md differ between two versions that runs tried, in path order. */
export async function fileDifferences(db: Db, from: Version, to: Version): Promise<FileDifference[]> {
  // A chat's model never sees these files.
  if ([from, to].every(({ run }) => run.config.harness === "chat")) return [];
  const [old, now] = await Promise.all([open(db, from), open(db, to)]);
  const paths = [...new Set([...old.contents.keys(), ...now.contents.keys()])]
    .filter((path) => identityOf(old.contents.get(path)) !== identityOf(now.contents.get(path)))
    .sort();
  let roomBytes = ALL_TEXTS_BYTES;
  const small = paths.filter((path) => {
    const [a, b] = [sizeOf(old.contents.get(path)), sizeOf(now.contents.get(path))];
    if (Math.max(a, b) > TEXT_BYTES || a + b > roomBytes) return false;
    roomBytes -= a + b;
    return true;
  });
  const [olds, news] = await Promise.all([old.textsOf(small), now.textsOf(small)]);
  return paths.flatMap((path): FileDifference[] => {
    const sides = [old.contents.get(path), now.contents.get(path)];
    const change = sides[0] === undefined ? "created" : sides[1] === undefined ? "deleted" : "changed";
    const [before = "", after = ""] = [olds.get(path), news.get(path)];
    const texts = small.includes(path) && before !== null && after !== null ? { before, after } : null;
    // One run's edit is the other's stored file, once the edit has been saved as a version.
    const isSaved =
      change === "changed" && texts && before === after && sides.some((side) => typeof side === "string");
    return isSaved ? [] : [{ path, change, texts }];
  });
}
