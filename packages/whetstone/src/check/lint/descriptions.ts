import { alikeDescriptions, describeAlike } from "@whetstone/formats";

import type { Site } from "../discover/site";
import type { PlacedSkill } from "../discover/skill-folders";

/** Warns of each description that is much like an earlier one. */
export function lintDescriptions(site: Site, skills: readonly PlacedSkill[]): void {
  const described = skills.map(({ file, found }) => ({
    name: found.name,
    description: found.description,
    file,
    found,
  }));
  for (const { skill, other, share } of alikeDescriptions(described)) {
    const message = describeAlike(share, `“${other.name}” in ${other.found.path}`);
    skill.found.problems.push(site.problem("warning", "similar-description", skill.file, message));
  }
}
