import type { ListedSkill } from "@whetstone/core";

import { AttemptFailure } from "../failure";

/** Claude Code ends the frontmatter at `---` wherever it stands, and YAML bars the other characters. */
const UNSAFE = /-(?=--)|[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g;

function quoted(text: string): string {
  return JSON.stringify(text).replace(
    UNSAFE,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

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
  const text = `---\nname: ${quoted(name)}\ndescription: ${quoted(description)}\n---\n`;
  return [`.claude/skills/${name}/SKILL.md`, text];
}
