import { dirname } from "node:path";

import { packageFiles, writeZip } from "@whetstone/formats/package";

import type { SkillFiles } from "../run/skill-files";
import { readRecord } from "./record";

export function zipOf({ skill, documents, others = [] }: SkillFiles): File {
  const files = packageFiles({ skill: skill.bytes, guidance: documents.guidance, files: others });
  return new File([writeZip(files)], "skill.zip");
}

/** Which skill on the server these files are a version of, and which version they came from. */
export function placeOf(
  files: SkillFiles,
  askedName?: string,
): { name: string; parentHash: string | undefined; keepFiles: boolean } {
  const record = files.zipped ? null : readRecord(dirname(files.skill.path));
  // A pulled folder that was given another name is the start of another skill.
  const pulledName = record?.frontmatter_name === files.name ? record.name : undefined;
  return {
    name: askedName ?? pulledName ?? files.name ?? files.folderName,
    parentHash: record?.content_hash,
    keepFiles: files.others === undefined,
  };
}

type Saved = { name: string; number: number; created: boolean };

export function describeSaved({ name, number, created }: Saved): string {
  return `version ${number} of ${name} (${created ? "new" : "already there"})`;
}
