import { posix, resolve } from "node:path";

import { pathWithin } from "@whetstone/formats";

import { lintDescriptions } from "../lint/descriptions";
import { lintNames } from "../lint/names";
import { lintSkill } from "../lint/skill";
import type { DiscoveryRules, Repository } from "../repository";
import { ownersAmong } from "./owners";
import { Pairing } from "./pair";
import { routedQueries, triggerQueries } from "./queries";
import { openSite, type Site } from "./site";
import { type PlacedSkill, sortSkillFiles } from "./skill-folders";
import { walk } from "./walk";

/** The SKILL.md files that a suite attaches from its own folder, when that folder is apart from the suite's skill. */
function attachedSkillFiles(site: Site, skills: readonly PlacedSkill[]): Set<string> {
  const files = skills.flatMap(({ folder, found }) =>
    found.suites.flatMap(({ path, sources }) => {
      const home = posix.dirname(posix.join(site.root, path));
      return pathWithin(home, folder) === null ? sources.filter((source) => pathWithin(home, source)) : [];
    }),
  );
  return new Set(files);
}

/** Finds every skill under a folder, lints it, and pairs it with its suites. Throws only when the folder is not one. */
export async function discover(dir: string, rules: DiscoveryRules = {}): Promise<Repository> {
  const site = openSite(dir, rules.skip ?? [], rules.below);
  const walked = walk(site);
  const { skills: places, fixtures } = sortSkillFiles(site, walked.skillFiles);
  const candidates = places.map((place) => ({ ...place, found: lintSkill(site, place) }));
  const owners = ownersAmong(site, candidates);
  const pairing = new Pairing(site, owners, fixtures);
  pairing.run(candidates, walked, rules);

  const attached = attachedSkillFiles(site, candidates);
  const placed = candidates.filter(({ file }) => !attached.has(file));
  lintNames(site, placed);
  lintDescriptions(site, placed);
  const skills = placed.map(({ found }) => found);
  const routed = [...pairing.routed].map(([file, rows]) => routedQueries(site, owners, file, rows));
  return {
    root: resolve(site.root),
    skills,
    queries: [...skills.flatMap(triggerQueries), ...routed.flatMap(({ queries }) => queries)],
    problems: [...walked.problems, ...pairing.problems, ...routed.flatMap(({ problems }) => problems)],
  };
}
