import type { Case } from "@whetstone/core";

import type { FileTree } from "../around/tree";
import type { Item } from "../formats/objects";
import type { References } from "../table";
import type { Warnings } from "../warnings";

/** Gives the names in a folder below the suite's own. A folder's name ends in a slash. */
export type Lister = (folder: string) => string[];

/** Another tool's suite that is a whole folder, with no one file that lists its cases. */
export type FolderLayout = {
  /** `names` are those in the folder itself. `peek` gives a file's text, or "" if it cannot be read. */
  holdsSuite(names: readonly string[], list: Lister, peek: (path: string) => string): boolean;
  /** The cases, as rows of Whetstone's own format. A row's `line` is its number, from 1. */
  read(references: References, warnings: Warnings): Item[];
  /**
   * For a suite that several skills share: the folder names of those that each case is for, or null for a case that
   * is for all of them. `cases` are all those of the tree's folder, in order.
   */
  skillsOfCases(tree: FileTree, cases: readonly Case[], skills: readonly string[]): (string[] | null)[];
};
