import { dirname } from "node:path";

import type { EditableFolder } from "@whetstone/core";
import { editableFolder } from "@whetstone/formats";
import { type GitView, SKILL_FILE } from "@whetstone/formats/package";

import { gitViewOf } from "./git";
import type { SkillFiles } from "./skill-files";

/** What the optimizer may edit beside SKILL.md. A skill that is one lone file has no folder to add a file to. */
export function folderToEdit({
  skill,
  zipped,
  others = [],
  leftOut,
}: SkillFiles): EditableFolder | undefined {
  if (leftOut === undefined) return undefined;
  const withheld = leftOut.flatMap(({ path, reason }) => (reason === "outside-skill" ? [] : path));
  let git: GitView | undefined;
  function isIgnored(path: string): boolean {
    git ??= gitViewOf(dirname(skill.path), SKILL_FILE, [...withheld, ...others.map((file) => file.path)]);
    return git.ignored(path) !== undefined;
  }
  return editableFolder(others, { all: others, withheld, isIgnored: zipped ? undefined : isIgnored });
}
