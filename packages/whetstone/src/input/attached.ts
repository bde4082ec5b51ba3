import { posix } from "node:path";

import { InputError, LIMITS } from "@whetstone/core";
import { type FileTree, isSuiteFolder, pathFrom } from "@whetstone/formats";
import {
  type Attached,
  attachedTest,
  describeLeftOut,
  type LeftOut,
  readAttached,
} from "@whetstone/formats/package";

import { readConfig } from "../config/read";
import { openDisk, realOf } from "./disk";
import { treeAround } from "./references";
import type { OpenSkill } from "./skill";
import { allSuitesIn, pluginSuitePlaceOf, suitePlacesOf } from "./suites";

/** A place or a setting that cannot be read names no suite. The commands that need it say what is wrong. */
function orNone<Item>(find: () => Item[]): Item[] {
  try {
    return find();
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

/** Parsing a large suite takes seconds, so it is done only if its text has the start of one of the skill's paths. */
function mayUse({ dataset, find, read }: FileTree, paths: readonly string[]): boolean {
  const size = dataset === null ? 0 : (find(dataset)?.size ?? 0);
  if (dataset === null || size <= LIMITS.skillBytes) return true;
  if (size > LIMITS.datasetBytes) return false;
  const bytes = Buffer.from(read(dataset));
  return [...new Set(paths.map((path) => path.replace(/\/.*/, "")))].some((start) => bytes.includes(start));
}

/**
 * What the suites of the skill in a folder use. They are those in the usual places, those that whetstone.yaml names
 * whether or not it skips them, and those at the paths in `known`. `paths` are the skill's files.
 */
export function attachedIn(given: string, paths: readonly string[], known: readonly string[] = []): Attached {
  const folder = realOf(given) ?? given;
  const disk = openDisk();
  const above = posix.dirname(folder);
  const places = [
    ...known,
    ...suitePlacesOf(folder),
    ...orNone(() =>
      posix.basename(above) === "skills" ? [pluginSuitePlaceOf(posix.dirname(above), disk) ?? []].flat() : [],
    ),
    ...orNone(() => {
      const configured = Object.values(readConfig(folder).discovery.suites ?? {}).flat();
      const around = treeAround(folder, undefined, disk);
      return configured
        .map((path) => pathFrom(folder, path))
        .filter((path) => around?.find(path)?.refusal === null);
    }),
  ];
  const suites = places.flatMap((place) =>
    orNone(() => {
      const tree = treeAround(place, folder, disk);
      if (!tree) return [];
      return tree.dataset !== null || isSuiteFolder(tree, tree.folder)
        ? [tree.dataset ?? tree.folder]
        : allSuitesIn(tree.folder, disk);
    }),
  );
  const trees = [...new Set(suites)].flatMap((path) =>
    orNone(() => [treeAround(path, folder, disk) ?? []].flat().filter((tree) => mayUse(tree, paths))),
  );
  return readAttached(folder, trees);
}

/** A skill's folder without the files that belong to any of its suites. `known` are the paths of more suites. */
export function withoutAttached(opened: OpenSkill, known: readonly string[] = []): OpenSkill {
  const { skill, zipped, others = [], leftOut = [], warnings } = opened;
  if (zipped || others.length === 0) return opened;
  const folder = posix.dirname(skill.path.replaceAll("\\", "/"));
  const inside = leftOut.flatMap(({ path, reason }) =>
    (reason === "suite" || reason === "cases") && !path.endsWith("/") ? `${folder}/${path}` : [],
  );
  const attached = attachedIn(
    folder,
    others.map(({ path }) => path),
    [...known, ...inside],
  );
  const isAttached = attachedTest(skill.bytes, attached);
  const hidden = others.filter(isAttached).map(({ path }): LeftOut => ({ path, reason: "attached" }));
  return {
    ...opened,
    attached,
    others: others.filter((file) => !isAttached(file)),
    leftOut: [...leftOut, ...hidden],
    warnings: [...warnings, ...describeLeftOut(hidden).map(({ message }) => message)],
  };
}
