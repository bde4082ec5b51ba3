import type { Item } from "../formats/objects";
import type { References } from "../table";
import type { Warnings } from "../warnings";
import { claudeSuite } from "./claude/suite";

/** Another tool's suite that is a whole folder, with no one file that lists its cases. */
export type FolderLayout = {
  /** `names` are those in the folder, and `list` gives those in a folder below it. A folder's name ends in a slash. */
  holdsSuite(names: readonly string[], list: (folder: string) => string[]): boolean;
  /** The cases, as rows of Whetstone's own format. A row's `line` is its number, from 1. */
  read(references: References, warnings: Warnings): Item[];
};

export const FOLDER_LAYOUTS: FolderLayout[] = [claudeSuite];
