import { realpathSync } from "node:fs";
import { basename, dirname } from "node:path";

import { hashOf, InputError } from "@whetstone/core";

import { readRecord } from "../input/pull-record";
import { secretsMessage } from "../input/secrets";
import { type SkillFiles, zipOfSkill } from "../input/skill-files";

/** Zips the skill for upload. Secrets are refused here, before they leave this machine. */
export function zipOf(opened: SkillFiles): File {
  const secrets = secretsMessage(opened);
  if (secrets) throw new InputError(`Nothing was uploaded. ${secrets}`);
  return new File([zipOfSkill(opened)], "skill.zip");
}

type Place = {
  name: string;
  parentHash: string | undefined;
  /** Tells the server which earlier pushes came from this folder, without telling it the path. */
  origin: string;
  keepFiles: boolean;
  tracked: string[];
};

/** The name that a folder's skill was pulled under, unless its frontmatter has been given another since. */
export function nameOnServer(folder: string, ownName: string): string {
  const record = readRecord(folder);
  return record && (record.frontmatter_name ?? basename(folder)) === ownName ? record.name : ownName;
}

/** Which skill on the server these files are a version of, and which version they came from. */
export function placeOf(files: SkillFiles, askedName?: string): Place {
  const record = files.zipped ? null : readRecord(dirname(files.skill.path));
  // A pulled folder that was given another name is the start of another skill.
  const pulledName = record?.frontmatter_name === files.name ? record.name : undefined;
  return {
    name: askedName ?? pulledName ?? files.name ?? files.folderName,
    parentHash: record?.content_hash,
    origin: hashOf(realpathSync(dirname(files.skill.path)), files.folderName),
    tracked: files.tracked ?? [],
    keepFiles: files.others === undefined,
  };
}

type Saved = { name: string; number: number; created: boolean };

export function describeSaved({ name, number, created }: Saved): string {
  return `version ${number} of ${name} (${created ? "new" : "already there"})`;
}
