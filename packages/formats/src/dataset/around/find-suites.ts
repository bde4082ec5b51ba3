import { SKILL_FILE } from "../../package/rules";
import { holdsCases } from "../../package/suites";
import { layoutOfFolder } from "../layouts/folders";
import { type FileTree, namesIn } from "./tree";

/** A file of drafts is no suite. */
const DATA_FILE = /^(?!.*\.drafts\.ya?ml$)[^.~].*\.(?:jsonl?|ya?ml|csv|tsv|xlsx)$/i;
const USUAL_NAME =
  /^(?:(?:.*[._-])?evals?|cases|eval[_-]?(?:set|cases|suite|queries)|trigger[_-]tests|promptfooconfig.*)\.\w+$/i;
const SPEAKS_OF_TESTS = /(?:^|[._ -])(?:evals?|tests?|cases|triggers?|queries|golden)/i;
/** Beside a skill or a suite, only these folders may hold more suites. Any other holds its files. */
const SUITE_FOLDER = /^(?:\.?evals?|tests?)\/$/i;

const DEEPEST = 6;
const MOST_FOLDERS = 5000;
const LARGEST_SAMPLED = 10 * 1024 * 1024;

function search(tree: FileTree, top: string, accepts: (folder: string, name: string) => boolean): string[] {
  let folders = 0;
  function visit(folder: string, depth: number): string[] {
    if (depth > DEEPEST || ++folders > MOST_FOLDERS) return [];
    const names = namesIn(tree, folder);
    const files = names.filter((name) => DATA_FILE.test(name) && accepts(folder, name));
    const here = files.map((name) => `${folder}/${name}`);
    if (isSuiteFolder(tree, folder)) return [folder, ...here];
    const isTaken = here.length > 0 || names.includes(SKILL_FILE);
    const below = names.filter((name) => (isTaken ? SUITE_FOLDER.test(name) : name.endsWith("/")));
    return [...here, ...below.flatMap((name) => visit(`${folder}/${name.slice(0, -1)}`, depth + 1))];
  }
  return visit(top, 0);
}

/** What a file's name says: that it is a suite, that it may be one, or only that it holds data. Null for any other file. */
export function suiteNameOf(name: string): "usual" | "likely" | "data" | null {
  if (!DATA_FILE.test(name)) return null;
  return USUAL_NAME.test(name) ? "usual" : SPEAKS_OF_TESTS.test(name) ? "likely" : "data";
}

/** Whether a folder is a suite as a whole. */
export const isSuiteFolder = (tree: FileTree, folder: string): boolean =>
  layoutOfFolder(tree, folder) !== undefined;

/** Whether a file holds cases, whatever its name. */
export function readsAsCases(tree: FileTree, folder: string, name: string): boolean {
  const [entry, skill] = [name, SKILL_FILE].map((each) => tree.find(`${folder}/${each}`));
  // A table that SKILL.md names is the skill's own data.
  if (!entry || (skill?.isFolder === false && new TextDecoder().decode(tree.read(skill.real)).includes(name)))
    return false;
  return entry.size > LARGEST_SAMPLED || holdsCases({ path: name, bytes: tree.read(entry.real) });
}

/** The suites in a folder or below it. Each is a dataset's file, or a folder that is a suite as a whole. */
export function findSuites(tree: FileTree, top: string): string[] {
  const hasCases = (folder: string, name: string): boolean => readsAsCases(tree, folder, name);
  const named = search(
    tree,
    top,
    (folder, name) => USUAL_NAME.test(name) || (SPEAKS_OF_TESTS.test(name) && hasCases(folder, name)),
  );
  return named.length > 0 ? named : search(tree, top, hasCases);
}

/** The suites to choose from. waza's `trigger_tests.yaml` is a part of the suite beside it, and is run only by name. */
export function mainSuites(suites: readonly string[]): string[] {
  return suites.filter((path) => {
    const beside = path.replace(/(?<=^|\/)trigger_tests\.yaml$/, "eval.yaml");
    return beside === path || !suites.includes(beside);
  });
}
