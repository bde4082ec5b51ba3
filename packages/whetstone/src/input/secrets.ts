import { basename } from "node:path";

import { GUIDANCE_FILE, SKILL_FILE } from "@whetstone/formats/package";
import { describeSecrets, findSecrets } from "@whetstone/formats/secrets";

import type { OpenSkill } from "./skill";

/** Says where a skill's files hold secrets. Null when they hold none. */
export function secretsMessage({ skill, guidance, zipped, others = [] }: OpenSkill): string | null {
  const secrets = [
    { ...skill, path: zipped ? SKILL_FILE : basename(skill.path) },
    ...(guidance
      ? [{ ...guidance, path: guidance.path === skill.path ? GUIDANCE_FILE : basename(guidance.path) }]
      : []),
    ...others,
  ].flatMap(findSecrets);
  return secrets.length > 0 ? describeSecrets(secrets) : null;
}
