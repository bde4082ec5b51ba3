import { readdir, realpath } from "node:fs/promises";
import { basename, dirname, relative, sep } from "node:path";
import { InputError } from "@whetstone/core";
import { readText } from "@whetstone/formats";
import { filesForRun, isInSkillsOwnFolder, SKILL_FILE, sha256 } from "@whetstone/formats/package";

import type { RunFlags } from "../options/read";
import { blaming } from "../options/wording";
import type { GitFacts } from "./git";
import type { Inputs } from "./inputs";
import type { Reading } from "./kept-cases";
import { isFolder } from "./skill";
import { readSkillFiles, type SkillFiles } from "./skill-files";
import { withVisibleFiles } from "./visible-files";

/** Whether the text of a SKILL.md names a file or a folder that is in `folder`. */
async function namesAnything({ skill }: SkillFiles, folder: string): Promise<boolean> {
  const text = readText(skill.bytes);
  const beside = await readdir(folder, { withFileTypes: true });
  const names = beside.map((entry) => (entry.isDirectory() ? `${entry.name}/` : entry.name));
  return names.some((name) => name !== basename(skill.path) && text.includes(name));
}

/**
 * The folder that a skill's path stands for, or null. A lone SKILL.md may lie among unrelated files, so it stands for
 * its folder only when it names something there.
 */
export async function folderOf(path: string, plain: SkillFiles): Promise<string | null> {
  if (await isFolder(path)) return path;
  if (plain.zipped || basename(path).toLowerCase() !== SKILL_FILE.toLowerCase()) return null;
  return (await namesAnything(plain, dirname(path))) ? dirname(path) : null;
}

/** The files that the run is given for its own use, which are no part of the skill wherever they lie. */
function ownPaths({ guidance, baseline, baselineGuidance, plugin }: RunFlags): Promise<string[]> {
  const paths = [guidance, baseline, baselineGuidance, plugin].filter((path) => path !== undefined);
  return Promise.all(paths.map((path) => realpath(path).catch(() => path)));
}

/** The skill with its folder's other files, less those that belong to a dataset or to the run itself. */
async function readAround(
  folder: string,
  plain: SkillFiles,
  flags: RunFlags,
  { paths }: Reading,
  git: GitFacts | undefined,
): Promise<SkillFiles> {
  let whole: SkillFiles;
  try {
    whole = await readSkillFiles({ skillPath: folder, evalSet: flags.evalSet, whole: true, git });
  } catch (cause) {
    if (!(cause instanceof InputError)) throw cause;
    if (await namesAnything(plain, folder)) {
      throw new InputError(`${cause.message} To measure SKILL.md alone, add --harness chat.`, { cause });
    }
    // A skill that points to no other file does not depend on whatever else shares its folder.
    return plain;
  }
  const { others = [], leftOut = [], tracked, attached, warnings } = whole;
  const root = await realpath(dirname(whole.skill.path));
  const inner = (path: string): string => relative(root, path).replaceAll(sep, "/");
  // A file that SKILL.md names is the skill's own, even if a dataset uses it too.
  const text = readText(plain.skill.bytes);
  const ofDatasets = [...paths.map(inner), ...(attached?.paths ?? [])].filter(
    (path) => !text.includes(path) && !isInSkillsOwnFolder(path),
  );
  const own = [...(await ownPaths(flags)).map(inner), ...ofDatasets].filter((path) => path !== "");
  const isOwn = (path: string): boolean => own.some((each) => `${path}/`.startsWith(`${each}/`));
  return keeping({ ...plain, others, leftOut, tracked, attached, warnings }, (path) => !isOwn(path));
}

function keeping(files: SkillFiles, isKept: (path: string) => boolean): SkillFiles {
  const { others = [], leftOut = [] } = files;
  const hidden = others.flatMap(({ path }) => (isKept(path) ? [] : { path, reason: "cases" as const }));
  return { ...files, others: others.filter(({ path }) => isKept(path)), leftOut: [...leftOut, ...hidden] };
}

async function asAgentSees(
  path: string,
  plain: SkillFiles,
  flags: RunFlags,
  reading: Reading,
  git: GitFacts | undefined,
): Promise<SkillFiles> {
  const folder = await folderOf(path, plain);
  const whole = folder === null ? plain : await readAround(folder, plain, flags, reading, git);
  if (!whole.others) return withVisibleFiles(whole, flags.report);
  const hashed = whole.others.map((file) => ({ ...file, hash: sha256(file.bytes) }));
  const cases = [...reading.cases, ...(whole.attached?.cases ?? [])];
  const given = new Set(filesForRun(plain.skill.bytes, hashed, cases).map((file) => file.path));
  return withVisibleFiles(
    keeping(whole, (each) => given.has(each)),
    flags.report,
  );
}

/** The inputs of a run whose targets read files: the skill and its baseline, each with the files that an agent gets. */
export async function withAgentFiles(inputs: Inputs, flags: RunFlags, git?: GitFacts): Promise<Inputs> {
  const { files: plain, baseline, reading } = inputs;
  const seen = (path: string | undefined, files: SkillFiles): Promise<SkillFiles> =>
    asAgentSees(path ?? "", files, flags, reading, git);
  const files = await blaming("skill", () => seen(flags.skillPath, plain));
  const other = await blaming("baseline", async () => baseline.files && seen(flags.baseline, baseline.files));
  return {
    ...{ ...inputs, files },
    baseline: other ? { ...baseline, files: other, documents: other.documents } : baseline,
    warnings: [...files.warnings, ...inputs.warnings.filter((text) => !plain.warnings.includes(text))],
  };
}

export const countAgentFiles = ({ files, baseline }: Inputs): number =>
  Math.max(files.others?.length ?? 0, baseline.files?.others?.length ?? 0);
