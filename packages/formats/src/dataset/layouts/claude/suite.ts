import type { Case } from "@whetstone/core";
import { SKILL_FILE } from "../../../package/rules";
import { pluginAround } from "../../around/plugin";
import { type FileTree, namesIn, pathFrom } from "../../around/tree";
import type { Outline } from "../../formats/lists";
import type { Item, RowList } from "../../formats/objects";
import { checkRowCount } from "../../limits";
import type { References } from "../../table";
import type { Warnings } from "../../warnings";
import type { FolderLayout, Lister } from "../folder-layout";
import { itemOf } from "../suite-case";
import { rowOfCase } from "./case";
import { skillsNamed } from "./skills";

const MOST_DEPTH = 5;
const NO_CASES = /^(?:\..*|mocks|results|node_modules)\/$/;

/** A case is a folder with either file. Cases may be grouped in folders, and whatever is inside a case belongs to it. */
function caseFolders(folder: string, list: Lister, depth = 0): string[] {
  const names = list(folder);
  if (names.includes("case.yaml") || names.includes("prompt.md")) return [folder];
  const inner = depth < MOST_DEPTH ? names.filter((name) => name.endsWith("/") && !NO_CASES.test(name)) : [];
  return inner.flatMap((name) => caseFolders(folder + name, list, depth + 1));
}

function readCases(references: References, warnings: Warnings): Item[] {
  const folders = caseFolders("", references.list);
  checkRowCount(folders.length);
  const plugin = references.plugin();
  // The dataset may be one case or one group, which still has the whole suite's mocks.
  const mocks = /^\.\.(?:\/\.\.)*$/.test(plugin.evals) ? `${plugin.evals}/mocks/` : "mocks/";
  const suite = { plugin, mocks, references, warnings };
  return folders.map((folder, index) => itemOf(index + 1, () => rowOfCase(folder, index + 1, suite), folder));
}

function holdsSuite(names: readonly string[], list: Lister): boolean {
  // A skill or a plugin only has a suite somewhere inside it, perhaps beside others.
  if (names.includes(SKILL_FILE) || names.includes(".claude-plugin/")) return false;
  return caseFolders("", list).some(
    (folder) =>
      !folder.split("/").includes("evals") &&
      list(folder).some((name) => name === "case.yaml" || name === "graders/"),
  );
}

function skillsOfCases(tree: FileTree, cases: readonly Case[]): (string[] | null)[] {
  const plugin = pluginAround(tree);
  const folders = caseFolders("", (folder) => namesIn(tree, pathFrom(tree.folder, folder)));
  return cases.map(({ input, checks = [] }, index) => {
    const [first, ...others] = skillsNamed(folders[index] ?? "", input, checks, plugin);
    return first?.filter((skill) => others.every((group) => group.includes(skill))) ?? null;
  });
}

/** A suite of `claude plugin eval`: a plugin's `evals/`, a group of its cases, or one case. */
export const claudeSuite: FolderLayout = { holdsSuite, read: readCases, skillsOfCases };

/** A `case.yaml` that was chosen as the dataset stands for its folder. Null for any other document. */
export function claudeCase(root: Outline, references: References, warnings: Warnings): RowList | null {
  const isCase =
    root instanceof Map && root.has("schema_version") && references.kindOf("case.yaml") === "file";
  return isCase ? { items: readCases(references, warnings) } : null;
}
