import type { Db } from "@whetstone/db";

import type { Actor } from "../access/roles";
import { readSkillFile } from "./draft";
import { type Push, pushSkill } from "./push";
import { createSkill, saveDraftAsVersion } from "./service";
import { examineVersions } from "./strays";

/** Every job that searches a skill's files for secrets. For large files, these run in a thread. */
export const SKILL_JOBS = {
  ...{ createSkill, saveDraftAsVersion, examineVersions },
  readSkillFile: (_db: Db, _actor: Actor, { file }: { file: File }) => readSkillFile(file),
  pushSkill: (db: Db, actor: Actor, push: Push) => db.$transaction((tx) => pushSkill(tx, actor, push)),
};

/** Text is about this many times as large as its zip. */
const UNPACKED = 4;

/** Estimates how many bytes a job reads, from the sizes of its skill files plus any `bytes` that it declares. */
export function skillBytesOf({
  skill,
  baseline,
  file,
  bytes = 0,
}: Partial<Record<"skill" | "baseline" | "file", File>> & { bytes?: number }): number {
  // Where a job has a `skill`, its `file` is a dataset.
  return bytes + UNPACKED * (((skill ?? file)?.size ?? 0) + (baseline?.size ?? 0));
}
