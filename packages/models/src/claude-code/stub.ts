import { type ListedSkill, yamlString } from "@whetstone/core";

import { AttemptFailure } from "../failure";

/** A skill's path and text, with a name and a description alone: a real file's hooks and shell would run. */
export function stubOf({ name, description }: ListedSkill): [path: string, text: string] {
  if (!/^[\p{L}\p{N}][\p{L}\p{M}\p{N}._-]*$/u.test(name)) {
    throw new AttemptFailure({
      kind: "fatal",
      what: "cannot list a skill of this name",
      reason: name,
      next: "Use letters, digits and hyphens.",
    });
  }
  const text = `---\nname: ${yamlString(name)}\ndescription: ${yamlString(description)}\n---\n`;
  return [`.claude/skills/${name}/SKILL.md`, text];
}
