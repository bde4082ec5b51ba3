import { type Documents, InputError, LIMITS, NO_SKILL } from "@whetstone/core";
import { readDocuments, readGuidance, readSkill, readText, writeSkill, writeText } from "@whetstone/formats";
import { type PackageFile, packageFiles, writeZip } from "@whetstone/formats/package";

import type { RunCommand } from "../options/flags";
import type { RunFlags } from "../options/read";
import { withoutAttached } from "./attached";
import { describeWarning, type InputFile, parseFile, readInputFile } from "./file";
import type { GitFacts } from "./git";
import { type OpenSkill, openSkill, openSkillFile } from "./skill";

/** The files that hold a run's documents, as they were when it began. */
export type SkillFiles = OpenSkill & {
  name: string | null;
  documents: Documents;
  /** The description in the file. It differs from the one in `documents` when `--description` is given. */
  ownDescription: string;
  /** In a resumed run: the other files that its `--write` has saved, as they are on disk. `others` has what they replaced. */
  saved?: PackageFile[];
};

/** A file as it was read, and its bytes after another version's text is written into it. */
type Revision = InputFile & { document: "skill" | "guidance"; revised: Uint8Array };

type SkillRequest = Pick<RunFlags, "guidance" | "description" | "write" | "evalSet"> & {
  skillPath: string;
  /** The bytes of a skill that is not read from its path. */
  inline?: Uint8Array;
  /** Whether the folder's other files are needed too: a server keeps them, and some targets read them. */
  whole: boolean;
  git?: GitFacts | undefined;
  /** The paths of suites that the caller has found for it. Their files are no part of it. */
  suites?: readonly string[] | undefined;
};

export async function readSkillFiles(flags: SkillRequest): Promise<SkillFiles> {
  const { skillPath: path, inline, whole, evalSet: suite, git } = flags;
  const opened = inline
    ? await openSkillFile({ path, bytes: inline })
    : withoutAttached(await openSkill(path, { whole, suite, git }), [suite ?? [], flags.suites ?? []].flat());
  const { skill } = opened;
  if (flags.write && inline) {
    throw new InputError(
      "--write needs a skill that is in a file. Leave it out, and take best_docs from the result.",
    );
  }
  if (flags.write && opened.zipped) {
    throw new InputError(`--write cannot change a file inside ${skill.path}. Unpack it, or use --out.`);
  }
  const guidance =
    flags.guidance === undefined ? opened.guidance : await readInputFile(flags.guidance, LIMITS.skillBytes);
  const guidanceText = guidance && parseFile(guidance, readText);
  const { name, warnings } = parseFile(skill, readSkill);
  const documents = readDocuments(skill.bytes, guidanceText);
  const files = {
    ...opened,
    guidance,
    name,
    documents,
    ownDescription: documents.description,
    warnings: [
      ...warnings.map((w) => `${skill.path}: ${describeWarning(w)}`),
      ...opened.warnings.map((text) => `${flags.skillPath}: ${text}`),
    ],
  };
  return flags.description === undefined ? files : withDescription(files, flags.description);
}

function withDescription(files: SkillFiles, description: string): SkillFiles {
  const chars = [...description].length;
  if (description.trim() === "" || chars > LIMITS.descriptionChars) {
    throw new InputError(
      `--description must have 1 to ${LIMITS.descriptionChars} characters, and has ${chars}.`,
    );
  }
  const documents = { ...files.documents, description };
  // Check now that the frontmatter can hold the description, and not after the run has been paid for.
  parseFile(files.skill, (bytes) => writeSkill(bytes, documents));
  return { ...files, documents };
}

/** For a trigger set, where the description is all that is measured. */
export function checkDescription({ skill, documents }: SkillFiles, command: RunCommand): void {
  if (command === "eval" && documents.description.trim() === "") {
    throw new InputError(`${skill.path} has no description to measure. Add one, or pass --description.`);
  }
  if (command === "optimize")
    parseFile(skill, (bytes) => writeSkill(bytes, { ...documents, description: "New." }));
}

export function revise({ skill, guidance }: SkillFiles, documents: Documents): Revision[] {
  const revisions: Revision[] = [
    { ...skill, document: "skill", revised: writeSkill(skill.bytes, documents) },
  ];
  if (guidance === null || documents.guidance === null) return revisions;
  return [
    ...revisions,
    { ...guidance, document: "guidance", revised: writeText(guidance.bytes, documents.guidance) },
  ];
}

/** What `eval` compares the skill with, and the paths that it came from. */
export async function readBaseline(
  flags: RunFlags,
  how: Pick<SkillRequest, "inline" | "whole">,
): Promise<{ documents?: Documents; files?: SkillFiles; paths: string[] }> {
  const { baseline, baselineGuidance } = flags;
  if (baseline === undefined || baseline === "none") {
    if (baselineGuidance !== undefined) {
      throw new InputError("--baseline-guidance belongs to another version. Give its path to --baseline.");
    }
    return { documents: baseline === "none" ? NO_SKILL : undefined, paths: [] };
  }
  const files = await readSkillFiles({
    skillPath: baseline,
    guidance: baselineGuidance ?? flags.guidance,
    ...how,
    evalSet: flags.evalSet,
  });
  const { documents, skill, guidance } = files;
  return { documents, files, paths: [skill.path, ...(guidance ? [guidance.path] : [])] };
}

export function zipOfSkill({ skill, guidance, others = [] }: SkillFiles): Uint8Array<ArrayBuffer> {
  const stored = guidance ? readGuidance(guidance.bytes) : { guidance: null };
  return writeZip(packageFiles({ skill: skill.bytes, ...stored, files: others }));
}
