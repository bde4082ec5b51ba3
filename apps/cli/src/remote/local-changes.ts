import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { foldPath, RECORD_FILE, sha256 } from "@whetstone/formats/package";

import type { PulledFile } from "./live-version";
import type { PullRecord } from "./record";

/** Something at the end of a path: a folder counts only when it is empty. */
export type Leaf = { path: string; kind: "file" | "link" | "folder" | "other" };

export type LocalChanges = {
  /** Paths that hold work which a pull would undo. */
  changed: string[];
  /** What was never pulled and is in nobody's way. It stays. */
  kept: Leaf[];
  /** Pulled files that the new version has dropped. */
  removed: string[];
  /** The new version's files that are not here with the same bytes already. */
  written: string[];
};

function* leavesOf(root: string, prefix = ""): Generator<Leaf> {
  const entries = readdirSync(join(root, prefix), { withFileTypes: true });
  if (entries.length === 0 && prefix !== "") yield { path: prefix.slice(0, -1), kind: "folder" };
  for (const entry of entries) {
    const path = prefix + entry.name;
    if (entry.isDirectory()) yield* leavesOf(root, `${path}/`);
    else yield { path, kind: entry.isFile() ? "file" : entry.isSymbolicLink() ? "link" : "other" };
  }
}

/** "a/b" gives "a" and "a/b", folded. */
function stepsOf(path: string): string[] {
  const parts = foldPath(path).split("/");
  return parts.map((_, at) => parts.slice(0, at + 1).join("/"));
}

/** Compares a folder, which is null when there is none yet, with what was pulled into it and what would be. */
export function localChanges(
  folder: string | null,
  record: PullRecord | null,
  files: readonly PulledFile[],
): LocalChanges {
  const pulled = new Map(Object.entries(record?.files ?? {}));
  const coming = new Map(files.map(({ path, hash }) => [path, hash]));
  const filePlaces = new Set(files.map(({ path }) => foldPath(path)));
  const allPlaces = new Set(files.flatMap(({ path }) => stepsOf(path)));
  const isInTheWay = (path: string): boolean =>
    allPlaces.has(foldPath(path)) || stepsOf(path).some((step) => filePlaces.has(step));

  const kept: Leaf[] = [];
  const hashes = new Map<string, string>();
  for (const leaf of folder === null ? [] : leavesOf(folder)) {
    const path = leaf.path.normalize("NFC");
    if (path === RECORD_FILE) continue;
    if (!pulled.has(path) && !isInTheWay(path)) kept.push(leaf);
    else if (leaf.kind === "file") hashes.set(path, sha256(readFileSync(join(folder ?? "", leaf.path))));
    else if (leaf.kind !== "folder") hashes.set(path, leaf.kind);
  }
  const edited = [...hashes].filter(([path, hash]) => hash !== pulled.get(path) && hash !== coming.get(path));
  const deleted = [...pulled.keys()].filter((path) => coming.has(path) && !hashes.has(path));
  return {
    changed: [...edited.map(([path]) => path), ...deleted].sort(),
    kept,
    removed: [...hashes.keys()].filter((path) => !coming.has(path)).sort(),
    written: [...coming].filter(([path, hash]) => hashes.get(path) !== hash).map(([path]) => path),
  };
}
