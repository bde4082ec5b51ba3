import { posix } from "node:path";

import { compareText } from "@whetstone/core";
import { type FileTree, isSuiteFolder, readsAsCases, suiteNameOf } from "@whetstone/formats";

import { treeAround } from "../../input/references";
import { ifReadable } from "./if-readable";
import type { Owners } from "./owners";
import { readSuite, startNamesSkills } from "./read-suite";
import type { Site } from "./site";
import { foldersAbove, isBelow, isInFixtures } from "./skill-folders";
import { EVALS, type Walked } from "./walk";

/** What the pairing has settled so far. */
export type Settled = {
  /** The suites, and every file that was read for one. */
  used: ReadonlySet<string>;
  /** The folders that have a suite's file in them. */
  homes: ReadonlySet<string>;
  fixtures: ReadonlySet<string>;
};

const TESTS = /^(?:_*tests?_*|testing|benchmarks?)$/i;
const NO_SUITES = /^(?:workflows|results?|reports?|outputs?|runs|logs|assets|templates?|schemas?|tmp)$/i;
const NO_SUITE_FILE = /(?:^|[._-])(?:schema|results?|template|baseline|lock)\.\w+$/i;
/** Beside a suite, only these folders hold more suites. Any other holds its files. */
const MORE_SUITES = /^(?:\.?evals?|tests?|cases|suites?|trigger\w*|routing)$/i;

/** The folders named `evals` that are suites as a whole, or else each folder in them that is one. */
export function* strayFolders(
  site: Site,
  { evalFolders }: Walked,
  { used, fixtures }: Settled,
): Generator<string> {
  for (const folder of evalFolders) {
    const tree = treeAround(folder, undefined, site.disk);
    const isTaken = [folder, ...foldersAbove(folder)].some((each) => used.has(each) || fixtures.has(each));
    if (tree && !isTaken && !isInFixtures(site, folder) && ifReadable(() => isSuiteFolder(tree, folder)))
      yield folder;
  }
}

function isAmongOthersFiles(file: string, { used, homes, fixtures }: Settled, owners: Owners): boolean {
  const above = foldersAbove(file);
  if (used.has(file) || above.some((folder) => used.has(folder) || fixtures.has(folder))) return true;
  const home = above.findIndex((folder) => homes.has(folder));
  if (home < 1) return false;
  // A suite at the top of a repository, say, does not own every folder below it.
  const isLoose = !EVALS.test(posix.basename(above[home] ?? "")) && !owners.holding(file);
  if (isLoose && suiteNameOf(posix.basename(file)) === "usual") return false;
  const inner = posix.basename(above[home - 1] ?? "");
  return !MORE_SUITES.test(inner) && owners.named(inner, file).length === 0;
}

/** Whether a file that no layout accounts for is a suite all the same. */
function isSuite(site: Site, file: string, owners: Owners, tree: () => FileTree | undefined): boolean {
  const [folder, name] = [posix.dirname(file), posix.basename(file)];
  const hasCases = (): boolean => {
    const around = tree();
    // A file that cannot be opened is taken for a suite, so that it is reported.
    if (around !== undefined && (ifReadable(() => readsAsCases(around, folder, name)) ?? true)) return true;
    // A suite of waza has its cases in other files.
    const reading = /\.ya?ml$/i.test(name) ? readSuite(site, file) : null;
    return reading !== null && reading.skillName !== null && reading.sources.length > 1;
  };
  const skill = owners.holding(file)?.folder;
  const kind = suiteNameOf(name);
  const inEvals = isBelow(site, file, EVALS) || EVALS.test(posix.basename(folder));
  const inTests = isBelow(site, file, TESTS);
  // A skill's other folders hold its references and its data.
  if (skill !== undefined && skill !== folder && !inEvals && !inTests) return false;
  if (startNamesSkills(file) || /rout.*\.xlsx$/i.test(name)) {
    const { routed, problems } = readSuite(site, file);
    if (routed !== null || (problems.length > 0 && (inEvals || /rout/i.test(name)))) return true;
  }
  if (kind === "usual" && (inEvals || owners.byPath(file).length > 0)) return true;
  // A file such as evals/triggers.json must not drop out of the check when an edit breaks it.
  if (
    EVALS.test(posix.basename(folder)) &&
    /^(?:trigger|quer|test)[\w-]*\.\w+$/i.test(name) &&
    skill !== undefined
  )
    return true;
  const isNamedForSkill =
    skill === undefined && (inTests || kind === "likely") && owners.byPath(file).length > 0;
  return (inEvals || kind === "usual" || isNamedForSkill) && hasCases();
}

/** The suites that are in no place where a known layout keeps them. What each one reads is settled before the next is given. */
export function* strayFiles(
  site: Site,
  { dataFiles }: Walked,
  settled: Settled,
  owners: Owners,
): Generator<string> {
  const rankOf = (file: string): number =>
    file.split("/").length * 2 + (suiteNameOf(posix.basename(file)) === "usual" ? 0 : 1);
  const files = dataFiles
    .filter((file) => !settled.used.has(file) && !NO_SUITE_FILE.test(posix.basename(file)))
    .map((file) => ({ file, rank: rankOf(file) }))
    .sort((a, b) => a.rank - b.rank || compareText(a.file, b.file));
  for (const { file } of files) {
    if (
      isInFixtures(site, file) ||
      isBelow(site, file, NO_SUITES) ||
      isAmongOthersFiles(file, settled, owners)
    )
      continue;
    if (isSuite(site, file, owners, () => treeAround(posix.dirname(file), undefined, site.disk))) yield file;
  }
}
