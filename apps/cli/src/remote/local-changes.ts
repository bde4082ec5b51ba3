import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { foldPath, leftOutByName, RECORD_FILE, sha256 } from "@whetstone/formats/package";
import { findSecrets } from "@whetstone/formats/secrets";
import type { PullRecord } from "@whetstone/library/input";

import { homeFileTest } from "./home-files";
import type { LiveVersion } from "./live-version";

/** A file, a link, a special file or an empty folder. */
export type Leaf = { path: string; kind: "file" | "link" | "folder" | "other" };

export type LocalChanges = {
  /** Paths that hold work which a pull would undo. */
  changed: string[];
  /** Local entries that stay: those that were never pulled and block no new file, and those that a push leaves out. */
  kept: Leaf[];
  /** The new version's files that are not written, because a local file that a push leaves out is at their path. */
  withheld: string[];
  /** Pulled files that the new version has dropped. */
  removed: string[];
  /** The new version's files that are not here with the same bytes already. */
  written: string[];
};

export function* leavesOf(root: string, prefix = ""): Generator<Leaf> {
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

/** Compares a local folder with the last pull and with the live version. `folder` is null if it does not exist yet. */
export function localChanges(
  folder: string | null,
  record: PullRecord | null,
  { files, purged }: Pick<LiveVersion, "files" | "purged">,
): LocalChanges {
  const pulled = new Map(Object.entries(record?.files ?? {}));
  const coming = new Map(files.map(({ path, hash }) => [path, hash]));
  const filePlaces = new Set(files.map(({ path }) => foldPath(path)));
  const allPlaces = new Set(files.flatMap(({ path }) => stepsOf(path)));
  const isInTheWay = (path: string): boolean =>
    allPlaces.has(foldPath(path)) || stepsOf(path).some((step) => filePlaces.has(step));

  const leaves = folder === null ? [] : [...leavesOf(folder)];
  const staysHome = folder === null ? () => false : homeFileTest(folder, leaves);
  const kept: Leaf[] = [];
  const hashes = new Map<string, string>();
  const spared: string[] = [];
  for (const leaf of leaves) {
    const path = leaf.path.normalize("NFC");
    if (path === RECORD_FILE) continue;
    if (!pulled.has(path) && !isInTheWay(path)) {
      kept.push(leaf);
      continue;
    }
    if (leaf.kind === "folder") continue;
    const bytes = leaf.kind === "file" ? readFileSync(join(folder ?? "", leaf.path)) : null;
    const hash = bytes ? sha256(bytes) : leaf.kind;
    const isUpdate = coming.has(path) && (hash === pulled.get(path) || hash === coming.get(path));
    const isDroppedSecret = (): boolean =>
      !isInTheWay(path) &&
      (purged.includes(path) || (bytes !== null && findSecrets({ path, bytes }).length > 0));
    if (isUpdate || !(staysHome(leaf) || isDroppedSecret())) hashes.set(path, hash);
    else {
      kept.push(leaf);
      spared.push(path);
    }
  }
  const [sparedFiles, sparedPlaces] = [new Set(spared.map(foldPath)), new Set(spared.flatMap(stepsOf))];
  const withheld = [...coming.keys()].filter(
    (path) => sparedPlaces.has(foldPath(path)) || stepsOf(path).some((step) => sparedFiles.has(step)),
  );
  for (const path of withheld) coming.delete(path);

  const edited = [...hashes].filter(([path, hash]) => hash !== pulled.get(path) && hash !== coming.get(path));
  // Deleting a file that a push leaves out does not count as a local change, since no push could record it.
  const deleted = [...pulled.keys()].filter(
    (path) => coming.has(path) && !hashes.has(path) && !leftOutByName(path),
  );
  return {
    changed: [...edited.map(([path]) => path), ...deleted].sort(),
    kept,
    withheld,
    removed: [...hashes.keys()].filter((path) => !coming.has(path)).sort(),
    written: [...coming].filter(([path, hash]) => hashes.get(path) !== hash).map(([path]) => path),
  };
}
