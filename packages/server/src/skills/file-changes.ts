import { isUtf8 } from "node:buffer";

import type { Db, Tx } from "@whetstone/db";

import { NotFoundError } from "../errors";
import { type FileEntry, loadFiles } from "./files";

const TEXT_BYTES = 200 * 1024;
const ALL_TEXTS_BYTES = 2 * 1024 * 1024;

export type FileChange = {
  path: string;
  /** Null where that version has no such file. */
  before: FileEntry | null;
  after: FileEntry | null;
  /** Null when either side is large or is not text. A side with no file is empty. */
  texts: { before: string; after: string } | null;
};

type Side = { skillId: string; entries: Map<string, FileEntry> };

async function sideOf(db: Db | Tx, workspaceId: string, id: string): Promise<Side> {
  const row = await db.skillVersion.findFirst({
    where: { workspaceId, id },
    select: { skillId: true, files: true },
  });
  if (!row) throw new NotFoundError("skill version");
  return {
    skillId: row.skillId,
    entries: new Map((row.files as FileEntry[]).map((file) => [file.path, file])),
  };
}

function asText(bytes: Uint8Array): string | null {
  return isUtf8(bytes) && !bytes.includes(0) ? Buffer.from(bytes).toString() : null;
}

/** The files beside SKILL.md that were added, removed or changed, in path order. */
export async function fileChanges(
  db: Db | Tx,
  workspaceId: string,
  fromId: string,
  toId: string,
): Promise<FileChange[]> {
  const from = await sideOf(db, workspaceId, fromId);
  const to = await sideOf(db, workspaceId, toId);
  const changes = [...new Set([...from.entries.keys(), ...to.entries.keys()])]
    .sort()
    .map((path) => ({ path, before: from.entries.get(path) ?? null, after: to.entries.get(path) ?? null }))
    .filter(({ before, after }) => before?.hash !== after?.hash || before?.executable !== after?.executable);

  let roomBytes = ALL_TEXTS_BYTES;
  const small = new Set<string>();
  for (const { path, before, after } of changes) {
    const [a, b] = [before?.size ?? 0, after?.size ?? 0];
    if (Math.max(a, b) > TEXT_BYTES || a + b > roomBytes) continue;
    roomBytes -= a + b;
    small.add(path);
  }
  async function textsOf({ skillId, entries }: Side): Promise<Map<string, string | null>> {
    const wanted = [...entries.values()].filter(({ path }) => small.has(path));
    const files = await loadFiles(db, { workspaceId, skillId }, wanted);
    return new Map(files.map(({ path, bytes }) => [path, asText(bytes)]));
  }
  const [olds, news] = [await textsOf(from), await textsOf(to)];
  return changes.map((change) => {
    const [before = "", after = ""] = [olds.get(change.path), news.get(change.path)];
    const shown = small.has(change.path) && before !== null && after !== null;
    return { ...change, texts: shown ? { before, after } : null };
  });
}
