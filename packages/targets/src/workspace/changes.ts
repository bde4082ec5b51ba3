import type { FileChange, Workspace, WorkspaceEntry } from "@whetstone/core";

import { isByProduct, isSkillFile, readIfAble, textOf } from "./text";

/** A larger file's text is not kept. */
const FILE_BYTES = 256 * 1024;
/** The most text that an episode keeps, of all its files together. */
const KEPT_BYTES = 2 * 1024 * 1024;
/** The most that is read before the agent starts, in case it is changed. */
const SNAPSHOT_BYTES = 16 * 1024 * 1024;
const MOST_CHANGES = 2000;

/** The workspace as the agent found it. */
export type Snapshot = Map<string, WorkspaceEntry & { bytes: Uint8Array | null }>;

const isShown = ({ path }: WorkspaceEntry): boolean => !isSkillFile(path) && !isByProduct(path);

/** A link stands for itself, and is never followed. */
async function contentOf(
  workspace: Workspace,
  { path, size, link }: WorkspaceEntry,
): Promise<Uint8Array | null> {
  if (link !== undefined) return Buffer.from(`(a symbolic link to ${link})`);
  return size > FILE_BYTES ? null : readIfAble(workspace, path, FILE_BYTES);
}

/** `known` has the bytes of the files that are certain to be as they were attached. */
export async function takeSnapshot(
  workspace: Workspace,
  known: ReadonlyMap<string, Uint8Array>,
): Promise<Snapshot> {
  const snapshot: Snapshot = new Map();
  let room = SNAPSHOT_BYTES;
  for (const entry of await workspace.list()) {
    const bytes =
      known.get(entry.path) ?? (isShown(entry) && room > 0 ? await contentOf(workspace, entry) : null);
    room -= bytes?.length ?? 0;
    snapshot.set(entry.path, { ...entry, bytes });
  }
  return snapshot;
}

export async function changesSince(
  before: Snapshot,
  workspace: Workspace,
  now: readonly WorkspaceEntry[],
): Promise<FileChange[]> {
  const changes: FileChange[] = [];
  let room = KEPT_BYTES;
  function kept<Side extends "before" | "after">(
    side: Side,
    bytes: Uint8Array | null | undefined,
  ): { [Key in Side]?: string } {
    const text = bytes && bytes.length <= Math.min(room, FILE_BYTES) ? textOf(bytes) : undefined;
    if (text === undefined) return {};
    room -= text.length;
    return { [side]: text } as Record<Side, string>;
  }

  for (const entry of now.filter(isShown)) {
    const { path, size } = entry;
    const old = before.get(path);
    if (old?.stamp === entry.stamp) continue;
    if (changes.length === MOST_CHANGES) break;
    const bytes = old?.bytes || size <= room ? await contentOf(workspace, entry) : null;
    if (old?.bytes && bytes && Buffer.compare(old.bytes, bytes) === 0) continue;
    changes.push({
      path,
      change: old ? "changed" : "created",
      size,
      ...kept("after", bytes),
      ...kept("before", old?.bytes),
    });
  }
  const left = new Set(now.map(({ path }) => path));
  const gone = [...before.values()].filter((entry) => isShown(entry) && !left.has(entry.path));
  for (const { path, bytes } of gone.slice(0, MOST_CHANGES))
    changes.push({ path, change: "deleted", size: 0, ...kept("before", bytes) });
  return changes;
}
