import { isSuiteFolder, pathFrom, pathWithin } from "@whetstone/formats";

import { treeAround } from "../../input/references";
import { allSuitesIn } from "../../input/suites";
import type { DiscoveryRules, Problem } from "../repository";
import { ifReadable } from "./if-readable";
import type { Site } from "./site";
import type { PlacedSkill } from "./skill-folders";

/** The suites that a path in the configuration stands for, or why it stands for none. A pull request can write any path there. */
function suitesAt(site: Site, written: string): string[] | string {
  const path = pathFrom(site.root, written);
  const tree = treeAround(site.root, undefined, site.disk);
  const entry = tree?.find(path);
  if (pathWithin(site.reach, entry?.real ?? path) === null) return "it is outside the repository";
  if (!tree || !entry) return "it does not exist";
  if (entry.refusal !== null) return entry.refusal;
  const suites =
    !entry.isFolder || isSuiteFolder(tree, entry.real) ? [entry.real] : allSuitesIn(entry.real, site.disk);
  return suites.length > 0 ? suites : "it is a folder with no suite in it";
}

/** The pairs that the configuration asks for. A path that is no suite counts as an unread suite of its skill. */
export function configuredSuites(
  site: Site,
  skills: readonly PlacedSkill[],
  { suites: wanted = {}, below }: DiscoveryRules,
): { pairs: [PlacedSkill, string][]; problems: Problem[] } {
  const pairs: [PlacedSkill, string][] = [];
  const problems: Problem[] = [];
  for (const [key, paths] of Object.entries(wanted)) {
    const folder = pathFrom(site.root, key);
    const real = site.disk.entryAt(folder)?.real;
    const owners = skills.filter(
      (skill) => skill.found.name === key || [skill.folder, skill.file].includes(real ?? ""),
    );
    // When only a part of the repository is searched, the skill may be in another part.
    if (owners.length === 0 && !below) {
      const message = `whetstone.yaml lists suites for “${key}”, and no skill here has that name or path. Correct it, or remove it.`;
      problems.push({ level: "warning", code: "unknown-skill", message, path: "whetstone.yaml" });
    }
    for (const owner of owners) {
      for (const path of paths) {
        const suites = ifReadable(() => suitesAt(site, path)) ?? "it cannot be opened";
        if (typeof suites !== "string")
          pairs.push(...suites.map((suite): [PlacedSkill, string] => [owner, suite]));
        else {
          const message = `whetstone.yaml gives this suite to “${key}”, but ${suites}. Correct the path there.`;
          owner.found.unreadSuites.push(path);
          owner.found.problems.push({ level: "error", code: "unreadable-suite", message, path });
        }
      }
    }
  }
  return { pairs, problems };
}
