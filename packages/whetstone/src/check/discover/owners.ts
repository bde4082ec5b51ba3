import { posix } from "node:path";
import { groupBy } from "@whetstone/core";

import { remembering } from "../../remembering";
import type { Site } from "./site";
import { foldersAbove, type PlacedSkill } from "./skill-folders";

/** Finds the skills that a suite or a query means. */
export type Owners = {
  /** The skill whose folder holds the path. */
  holding(path: string): PlacedSkill | undefined;
  /** The skills with this name or folder name. Of several, those nearest to the path. */
  named(name: string, near: string): PlacedSkill[];
  /** The skills that the name of a suite's file, or of one of its folders, stands for. */
  byPath(path: string): PlacedSkill[];
  /** The skills at any depth in a folder, less those in hidden folders, which are a project's own tools. */
  under(folder: string): PlacedSkill[];
};

const AFFIX = /[._-](?:evals?|tests?|cases|triggers?|queries|suite)$|^(?:evals?|tests?|triggers?)[._-]/i;
const keyOf = (name: string): string => name.normalize("NFC").toLowerCase().replace(/[\s_]/g, "-");

export function ownersAmong(site: Site, skills: readonly PlacedSkill[]): Owners {
  const byFolder = new Map(skills.map((skill) => [skill.folder, skill]));
  const byName = groupBy(skills, ({ found }) => keyOf(found.name));
  const byFolderName = groupBy(skills, ({ folder }) => keyOf(posix.basename(folder)));

  function named(name: string, near: string): PlacedSkill[] {
    // Claude Code writes a plugin's skill as "plugin:skill".
    const keys = [keyOf(name), keyOf(name.replace(/^.*[:/]/, ""))];
    const all = keys.flatMap((key) => [byName.get(key), byFolderName.get(key)]).find(Boolean) ?? [];
    const parts = new Set(near.split("/"));
    const nearness = ({ folder }: PlacedSkill): number =>
      folder
        .split("/")
        .reduce((sum, part) => sum + (parts.has(part) ? 1 : part.startsWith(".") ? -0.1 : 0), 0);
    const best = Math.max(...all.map(nearness));
    return all.filter((skill) => nearness(skill) === best);
  }
  return {
    named,
    holding: (path) => [path, ...foldersAbove(path)].map((folder) => byFolder.get(folder)).find(Boolean),
    byPath(path) {
      const [last = "", ...folders] = site.shown(path).split("/").reverse();
      const stem = last.replace(/\.\w+$/, "");
      const withoutAffix = (name: string): string => name.replace(AFFIX, "").replace(AFFIX, "");
      const names = [...folders, stem].flatMap((name) => [name, withoutAffix(name)]);
      // A skill may be named "test" or "evals", and that makes no folder of tests its own.
      const telling = names.filter((name) => !/^\.?(?:evals?|tests?|cases|skills|triggers?)$/i.test(name));
      return telling.map((name) => named(name, path)).find((found) => found.length > 0) ?? [];
    },
    under: remembering((folder) =>
      skills.filter(
        (skill) => skill.folder.startsWith(`${folder}/`) && !skill.folder.slice(folder.length).includes("/."),
      ),
    ),
  };
}
