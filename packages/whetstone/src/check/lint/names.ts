import { posix } from "node:path";
import { groupBy } from "@whetstone/core";

import { pluginAround } from "@whetstone/formats";

import { treeAround } from "../../input/references";
import { ifReadable } from "../discover/if-readable";
import type { Site } from "../discover/site";
import type { PlacedSkill } from "../discover/skill-folders";

/**
 * Equal for skills that one agent loads together. Each agent has its own hidden folder, each plugin has its own prefix,
 * and no agent loads a folder of examples.
 */
function audienceOf(site: Site, { folder, found }: PlacedSkill): string {
  const hidden = /^(?:.*?\/)??\.[^/.][^/]*(?=\/)/.exec(found.path)?.[0] ?? "";
  const example = /^(?:.*\/)?(?:examples?|samples?|templates?|docs)(?=\/)/.exec(found.path)?.[0] ?? "";
  const plugin = ifReadable(() => pluginAround(treeAround(posix.dirname(folder), undefined, site.disk)));
  return `${hidden}\n${example}\n${plugin?.name}`;
}

/** Adds a problem to each skill that has another's name. */
export function lintNames(site: Site, skills: readonly PlacedSkill[]): void {
  for (const [name, namesakes] of groupBy(skills, ({ found }) => found.name)) {
    if (namesakes.length < 2) continue;
    for (const together of groupBy(namesakes, (skill) => audienceOf(site, skill)).values()) {
      const clash = together.length > 1;
      for (const skill of together) {
        const other = (clash ? together : namesakes).find((each) => each !== skill)?.found.path;
        const message = clash
          ? `The skill in ${other} is also named “${name}”, and an agent loads only one of them. Rename one, or list one under “skip” in whetstone.yaml.`
          : `The skill in ${other} is also named “${name}”, though no agent loads both. If one is a copy, make it a link, or list it under “skip” in whetstone.yaml.`;
        skill.found.problems.push(
          site.problem(clash ? "error" : "warning", "duplicate-name", skill.file, message),
        );
      }
    }
  }
}
