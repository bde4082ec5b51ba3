import { readdir } from "node:fs/promises";

import { InputError } from "@whetstone/core";
import { SKILL_FILE } from "@whetstone/formats/package";
import { isFolder, readSkillFiles } from "@whetstone/library/input";
import { commitFinder, gitFacts, openServer } from "@whetstone/library/remote";

import { printJson, warn } from "../output";
import { pushRepository } from "./push-repository";
import { pushVersion } from "./push-version";

type PushFlags = {
  server: string;
  name?: string;
  note?: string;
  guidance?: string;
  review?: true;
  all?: true;
};

async function isRepository(path: string, { all, name, guidance }: PushFlags): Promise<boolean> {
  const isForOne = name !== undefined || guidance !== undefined;
  if (all && isForOne)
    throw new InputError("--name and --guidance are for one skill. Leave them out, or leave out --all.");
  if (all) return true;
  if (isForOne || !(await isFolder(path))) return false;
  return !(await readdir(path).catch(() => [SKILL_FILE])).some(
    (each) => each.toLowerCase() === SKILL_FILE.toLowerCase(),
  );
}

/** The `push` command. */
export async function push(path: string, flags: PushFlags): Promise<void> {
  const server = openServer(flags.server, warn);
  if (await isRepository(path, flags)) return pushRepository(server, path, flags);
  const git = gitFacts();
  const files = await readSkillFiles({ skillPath: path, guidance: flags.guidance, whole: true, git });
  warn(...files.warnings);
  const commit = commitFinder(git)([path, flags.guidance ?? []].flat());
  printJson((await pushVersion(server, files, { ...flags, commit })).result);
}
