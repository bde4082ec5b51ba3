import { type Documents, InputError, LIMITS, NO_SKILL } from "@whetstone/core";
import { readDocuments, readSkill, readText, writeSkill, writeText } from "@whetstone/formats";

import type { RunCommand, RunFlags } from "../flags/flags";
import { describeWarning, type InputFile, parseFile, readInputFile, skillFileOf } from "../input/file";

/** The files that hold a run's documents, as they were when it began. */
export type SkillFiles = {
  skill: InputFile;
  guidance: InputFile | null;
  name: string | null;
  documents: Documents;
  /** The file's, which `--description` may stand in for. */
  ownDescription: string;
  warnings: string[];
};

/** A file as it was read, and the bytes that it has with other documents in it. */
export type Revision = InputFile & { document: "skill" | "guidance"; revised: Uint8Array };

type Flags = Pick<RunFlags, "skillPath" | "guidance" | "description">;

export async function readSkillFiles(flags: Flags): Promise<SkillFiles> {
  const skill = await readInputFile(await skillFileOf(flags.skillPath), LIMITS.skillBytes);
  // Any text reads as a skill, so a dataset given by mistake would be run, and paid for.
  if (/\.(csv|tsv|jsonl?)$/i.test(skill.path)) {
    throw new InputError(`${skill.path} is not a skill. Give --skill-path a SKILL.md, or its folder.`);
  }
  const guidance =
    flags.guidance === undefined ? null : await readInputFile(flags.guidance, LIMITS.skillBytes);
  const guidanceText = guidance && parseFile(guidance, readText);
  const { name, warnings } = parseFile(skill, readSkill);
  const documents = readDocuments(skill.bytes, guidanceText);
  const files = {
    skill,
    guidance,
    name,
    documents,
    ownDescription: documents.description,
    warnings: warnings.map((w) => `${skill.path}: ${describeWarning(w)}`),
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
  // A frontmatter that cannot take it is found now, and not once the run is paid for.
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
export async function readBaseline(flags: RunFlags): Promise<{ documents?: Documents; paths: string[] }> {
  const { baseline, baselineGuidance } = flags;
  if (baseline === undefined || baseline === "none") {
    if (baselineGuidance !== undefined) {
      throw new InputError("--baseline-guidance belongs to another version. Give its path to --baseline.");
    }
    return { documents: baseline === "none" ? NO_SKILL : undefined, paths: [] };
  }
  const { documents, skill, guidance } = await readSkillFiles({
    skillPath: baseline,
    guidance: baselineGuidance ?? flags.guidance,
  });
  return { documents, paths: [skill.path, ...(guidance ? [guidance.path] : [])] };
}
