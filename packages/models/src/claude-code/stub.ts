import { type ListedSkill, yamlString } from "@whetstone/core";

import { AttemptFailure } from "../failure";

/** A SKILL.md with only a name and a description. The real file is not used, because its hooks and shell would run. */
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
