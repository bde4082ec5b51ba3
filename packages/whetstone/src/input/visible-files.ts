import { isUtf8 } from "node:buffer";
import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { type Documents, hashOf, type SkillFolder } from "@whetstone/core";
import { otherFrontmatter } from "@whetstone/formats";
import { GUIDANCE_FILE, LEFT_OUT_BECAUSE, SKILL_FILE, sha256 } from "@whetstone/formats/package";

import { RESULT_FILES } from "../folder/results-folder";
import { revise, type SkillFiles } from "./skill-files";

/** Whether a file in a skill's folder was written by a run. Such files hold the answers, and change as a run goes on. */
function isResult(folder: string, path: string, report: string | undefined): boolean {
  const full = resolve(folder, path);
  if (report !== undefined && full === resolve(report)) return true;
  const beside = (name: string): boolean => existsSync(join(dirname(full), name));
  return (
    Object.values(RESULT_FILES).includes(basename(path)) &&
    (beside(RESULT_FILES.journal) || beside(RESULT_FILES.calls))
  );
}

/** The skill for a run whose targets read its whole folder. Its hash then covers that folder, and all of its frontmatter. */
export function withVisibleFiles(files: SkillFiles, report: string | undefined): SkillFiles {
  const { skill, zipped, others: all = [] } = files;
  const others = zipped ? all : all.filter(({ path }) => !isResult(dirname(skill.path), path, report));
  const listed = others.map(({ path, bytes }) => `${path} ${sha256(bytes)}`).sort();
  const otherFiles = hashOf(otherFrontmatter(skill.bytes), listed);
  // The dataset's absence is no news, and a warning about it would read as if the run had left it out.
  const warnings = files.warnings.filter((text) => !text.includes(LEFT_OUT_BECAUSE.suite));
  return { ...files, others, warnings, documents: { ...files.documents, otherFiles } };
}

const contentOf = (bytes: Uint8Array): string | Uint8Array =>
  isUtf8(bytes) ? new TextDecoder().decode(bytes) : bytes;

/** Gives the folder of any version in a run: its other files as they are, and SKILL.md with that version's text. */
export function folderMaker(skills: readonly SkillFiles[]): (documents: Documents) => SkillFolder {
  return (documents) => {
    const files = skills.find((each) => each.documents.otherFiles === documents.otherFiles);
    if (!files) return {};
    const edited = revise(files, documents).map(({ document, revised }) => ({
      path: document === "skill" ? SKILL_FILE : GUIDANCE_FILE,
      bytes: revised,
    }));
    return Object.fromEntries(
      [...edited, ...(files.others ?? [])].map(({ path, bytes }) => [path, contentOf(bytes)]),
    );
  };
}
