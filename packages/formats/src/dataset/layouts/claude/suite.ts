import type { Outline } from "../../formats/lists";
import type { Item, RowList } from "../../formats/objects";
import { checkRowCount } from "../../limits";
import type { References } from "../../table";
import { textAt, type Value } from "../../value";
import type { Warnings } from "../../warnings";
import { fieldsOf, itemOf } from "../suite-case";
import { rowOfCase } from "./case";
import type { Plugin } from "./skills";

const MOST_DEPTH = 5;
const MANIFESTS = [".claude-plugin/plugin.json", "plugin.json"];
const NO_CASES = /^(?:\..*|mocks|results|node_modules)\/$/;

type Lister = (folder: string) => string[];

/** A case is a folder with either file. Cases may be grouped in folders, and whatever is inside a case belongs to it. */
function caseFolders(folder: string, list: Lister, depth = 0): string[] {
  const names = list(folder);
  if (names.includes("case.yaml") || names.includes("prompt.md")) return [folder];
  const inner = depth < MOST_DEPTH ? names.filter((name) => name.endsWith("/") && !NO_CASES.test(name)) : [];
  return inner.flatMap((name) => caseFolders(folder + name, list, depth + 1));
}

function manifestIn(folder: string, references: References): Value | undefined {
  const files = MANIFESTS.map((name) => references.read(folder + name));
  return files.find((file) => typeof file !== "string")?.value();
}

/** The nearest plugin around the dataset. Out of reach, it is known only by the skill that is being run. */
function pluginAround(references: References): Plugin {
  const tested = references.skill;
  for (let up = ""; up.length <= "../".length * MOST_DEPTH; up += "../") {
    const manifest = manifestIn(up, references);
    if (manifest === undefined) continue;
    const skills = references
      .list(`${up}skills`)
      .flatMap((name) => (name.endsWith("/") ? name.slice(0, -1) : []));
    if (skills.length === 0) break;
    return { name: textAt(manifest, "name"), skills, tested: skills.find((skill) => skill === tested) };
  }
  return { name: "", skills: tested === undefined ? [] : [tested], tested: undefined };
}

function readCases(references: References, warnings: Warnings): Item[] {
  const manifest = manifestIn("", references);
  const own = textAt(fieldsOf(manifest).get("experimental"), "evals").replace(/\/$/, "") || "evals";
  const top = manifest === undefined && references.kindOf("evals") !== "folder" ? "" : `${own}/`;
  const folders = caseFolders(top, references.list);
  checkRowCount(folders.length);
  const mocks = folders.includes("") ? "../mocks/" : `${top}mocks/`;
  const suite = { plugin: pluginAround(references), mocks, references, warnings };
  return folders.map((folder, index) => itemOf(index + 1, () => rowOfCase(folder, index + 1, suite), folder));
}

/** A suite of `claude plugin eval`: the plugin's folder, its `evals/`, a group of cases, or one case. */
export const claudeSuite = {
  holdsSuite: (_names: readonly string[], list: Lister): boolean =>
    caseFolders("", list).some((folder) =>
      list(folder).some((name) => name === "case.yaml" || name === "graders/"),
    ),
  read: readCases,
};

/** A `case.yaml` that was chosen as the dataset stands for its folder. Null for any other document. */
export function claudeCase(root: Outline, references: References, warnings: Warnings): RowList | null {
  const isCase =
    root instanceof Map && root.has("schema_version") && references.kindOf("case.yaml") === "file";
  return isCase ? { items: readCases(references, warnings) } : null;
}
