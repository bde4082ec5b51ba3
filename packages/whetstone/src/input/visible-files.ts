import { isUtf8 } from "node:buffer";
import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Documents, SkillFolder } from "@whetstone/core";
import { withEditedFiles } from "@whetstone/formats";
import {
  GUIDANCE_FILE,
  hashOtherFiles,
  LEFT_OUT_BECAUSE,
  type PackageFile,
  SKILL_FILE,
  sha256,
} from "@whetstone/formats/package";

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

/** The skill with these other files. Its hash then covers them, and all of its frontmatter. */
export function withOthers(files: SkillFiles, others: PackageFile[]): SkillFiles {
  const hashed = others.map(({ path, bytes }) => ({ path, hash: sha256(bytes) }));
  const otherFiles = hashOtherFiles(files.skill.bytes, hashed);
  return { ...files, others, documents: { ...files.documents, otherFiles } };
}

/** The skill for a run whose targets read its whole folder. */
export function withVisibleFiles(files: SkillFiles, report: string | undefined): SkillFiles {
  const { skill, zipped, others: all = [] } = files;
  const results = zipped ? [] : all.filter(({ path }) => isResult(dirname(skill.path), path, report));
  const leftOut = files.leftOut?.concat(results.map(({ path }) => ({ path, reason: "clutter" })));
  // The dataset's absence is no news, and a warning about it would read as if the run had left it out.
  const warnings = files.warnings.filter(
    (text) => !text.includes(LEFT_OUT_BECAUSE.suite) && !text.includes(LEFT_OUT_BECAUSE.attached),
  );
  return withOthers(
    { ...files, leftOut, warnings },
    all.filter((file) => !results.includes(file)),
  );
}

const contentOf = (bytes: Uint8Array): string | Uint8Array =>
  isUtf8(bytes) ? new TextDecoder().decode(bytes) : bytes;

/** Gives the folder of any version in a run: every file, with that version's edits in it. */
export function folderMaker(skills: readonly SkillFiles[]): (documents: Documents) => SkillFolder {
  return (documents) => {
    const files = skills.find((each) => each.documents.otherFiles === documents.otherFiles);
    if (!files) return {};
    const edited = revise(files, documents).map(({ document, revised }) => ({
      path: document === "skill" ? SKILL_FILE : GUIDANCE_FILE,
      bytes: revised,
    }));
    return Object.fromEntries(
      [...edited, ...withEditedFiles(files.others ?? [], documents)].map(({ path, bytes }) => [
        path,
        contentOf(bytes),
      ]),
    );
  };
}
