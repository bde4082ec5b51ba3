import { InputError, LIMITS } from "@whetstone/core";

import type { DatasetReading, ReadOptions } from "../../dataset-types";
import { clutterIn, SKILL_FILE } from "../../package/rules";
import { isZip, readZip, zipHolds } from "../../package/zip";
import { FILE_LIMITS } from "../limits";
import { readDataset } from "../read";
import { quote } from "../warnings";
import { findSuites, mainSuites } from "./find-suites";
import { memoryTree } from "./memory-tree";
import { pathWithin } from "./tree";

const BOUNDS = {
  what: "The zip",
  maxBytes: LIMITS.datasetBytes + FILE_LIMITS.datasetBytes,
  maxFiles: FILE_LIMITS.datasetFiles + 1,
  advice: "Keep only the dataset and the files that its cases attach.",
};

export type Archive = {
  /** The paths of the datasets in it, the likeliest first. "." is the whole of it. */
  suites: [string, ...string[]];
  /** Whether a person has to choose among them. */
  isAmbiguous: boolean;
  read(suite: string, options: ReadOptions): DatasetReading;
};

/** Whether a file is a zip of a dataset and its files. A workbook is a zip too, whatever its name. */
export const isArchive = (fileName: string, bytes: Uint8Array): boolean =>
  /\.(?:zip|skill)$/i.test(fileName) && isZip(bytes) && !zipHolds(bytes, "[Content_Types].xml");

export function openArchive(bytes: Uint8Array): Archive {
  const entries = readZip(bytes, BOUNDS, (path) => clutterIn(path) !== undefined);
  const whole = memoryTree(entries, "");
  const found = findSuites(whole, whole.folder).map((path) => pathWithin(whole.folder, path) || ".");
  const isSkill = entries.some(({ path }) => path.split("/").at(-1) === SKILL_FILE);
  // The columns of a table with unusual names can still be mapped by hand.
  const tables = entries
    .map(({ path }) => path)
    .filter((path) => /^([^/]+\/)?[^/]+\.(?:jsonl?|ya?ml|[ct]sv|xlsx)$/i.test(path));
  const main = found.length > 0 || isSkill ? mainSuites(found) : tables;
  const [first, ...others] = new Set([...main, ...found]);
  if (first === undefined) {
    throw new InputError(
      isSkill
        ? "This is a skill with no suite of cases in it. Add it as a skill, and choose a file of cases here."
        : "There is no dataset among these files. Add one, such as cases.yaml, beside the files that it attaches.",
    );
  }
  return {
    suites: [first, ...others],
    isAmbiguous: main.length > 1,
    read(suite, options) {
      if (suite !== first && !others.includes(suite))
        throw new InputError(`There is no dataset at ${quote(suite)} among these files. Choose another.`);
      const tree = memoryTree(entries, suite);
      // No path in an upload means anything outside it.
      return {
        ...readDataset(tree.dataset === null ? null : tree.read(tree.dataset), options, tree),
        paths: [],
      };
    },
  };
}
