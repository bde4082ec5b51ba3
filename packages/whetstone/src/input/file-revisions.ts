import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

import type { Documents, Standing } from "@whetstone/core";
import { changedFilesOf, fileText, withEditedFiles } from "@whetstone/formats";
import type { PackageFile } from "@whetstone/formats/package";

import type { SkillFiles } from "./skill-files";
import { withOthers } from "./visible-files";

/** A file beside SKILL.md as it was read, and as a version has it. Null is a file that is not there. */
export type FileRevision = { path: string; bytes: Uint8Array | null; revised: PackageFile | null };

const find = (files: readonly PackageFile[], path: string): PackageFile | undefined =>
  files.find((file) => file.path === path);

/** The files that must change on disk for the folder to hold this version. */
export function reviseFiles({ others = [], saved = [] }: SkillFiles, documents: Documents): FileRevision[] {
  const wanted = withEditedFiles(others, documents);
  const paths = new Set([...Object.keys(documents.files ?? {}), ...saved.map(({ path }) => path)]);
  return [...paths].sort().map((path) => ({
    path,
    bytes: (find(saved, path) ?? find(others, path))?.bytes ?? null,
    revised: find(wanted, path) ?? null,
  }));
}

/** The backup is exact, even for a file with mixed line ends. Without it, the old text is written back into the file. */
function asItWas(folder: string, file: PackageFile, text: string): PackageFile[] {
  const backup = join(folder, `${file.path}.bak`);
  const bytes = existsSync(backup) ? readFileSync(backup) : null;
  if (bytes && fileText(bytes) === text) return [{ ...file, bytes }];
  return withEditedFiles([file], { files: { [file.path]: text } });
}

/** The skill with its other files as they were before `--write` saved any of these versions over them. */
export function beforeWriting(files: SkillFiles, bests: readonly Standing[]): SkillFiles {
  const changes = bests.flatMap(changedFilesOf);
  const saved: PackageFile[] = [];
  const others = (files.others ?? []).flatMap((file) => {
    const change = changes.find(({ path, after }) => path === file.path && after === fileText(file.bytes));
    if (!change) return [file];
    saved.push(file);
    return change.before === null ? [] : asItWas(dirname(files.skill.path), file, change.before);
  });
  return saved.length === 0 ? files : { ...withOthers(files, others), saved };
}
