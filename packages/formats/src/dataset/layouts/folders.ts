import { posix } from "node:path";
import type { Case } from "@whetstone/core";

import { type FileTree, namesIn } from "../around/tree";
import { claudeSuite } from "./claude/suite";
import type { FolderLayout } from "./folder-layout";
import { tesslSuite } from "./tessl";

const MOST_PEEKED_BYTES = 1_000_000;

export const FOLDER_LAYOUTS: FolderLayout[] = [claudeSuite, tesslSuite];

/** The layout of a folder that is a suite as a whole. */
export function layoutOfFolder(tree: FileTree, folder: string): FolderLayout | undefined {
  const list = (inner: string): string[] => namesIn(tree, posix.join(folder, inner, "."));
  const names = namesIn(tree, folder);
  const peek = (path: string): string => {
    const entry = tree.find(posix.join(folder, path));
    return entry && entry.size <= MOST_PEEKED_BYTES ? new TextDecoder().decode(tree.read(entry.real)) : "";
  };
  return FOLDER_LAYOUTS.find((layout) => layout.holdsSuite(names, list, peek));
}

/** See `FolderLayout.skillsOfCases`. */
export function skillsOfCases(
  tree: FileTree,
  cases: readonly Case[],
  skills: readonly string[],
): (string[] | null)[] {
  return layoutOfFolder(tree, tree.folder)?.skillsOfCases(tree, cases, skills) ?? [];
}
