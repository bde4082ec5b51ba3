import { closeSync, openSync, readSync } from "node:fs";
import { posix } from "node:path";

import { InputError, LIMITS } from "@whetstone/core";
import {
  type BadRow,
  type FileTree,
  isArchive,
  mayNameSkills,
  openArchive,
  type RoutedQuery,
  readDataset,
  readRoutedQueries,
} from "@whetstone/formats";

import { treeAround } from "../../input/references";
import type { FoundSuite, Problem } from "../repository";
import type { Site } from "./site";

const MOST_BAD_ROWS = 10;
const START_BYTES = 8192;
/** JSON whose only list is empty, which a team leaves as a place for cases to come. */
const NO_CASES_YET = /^\s*(?:\[\s*\]|\{[^[\]{}]*"(?:evals|cases)":\s*\[\s*\][^[\]{}]*\})\s*$/;

/** What a file or a folder turned out to hold. */
export type SuiteReading = {
  /** Null when it has problems, or holds only `routed`. */
  suite: FoundSuite | null;
  /** The rows of a dataset with an `expected_skill` column. */
  routed: RoutedQuery[] | null;
  /** The skill that the file says it is for. */
  skillName: string | null;
  /** The files that were read for it, even if it has problems. */
  sources: readonly string[];
  problems: Problem[];
};

const NOTHING: SuiteReading = { suite: null, routed: null, skillName: null, sources: [], problems: [] };

/** Whether a file may have an `expected_skill` column, going by its start. A workbook shows nothing there. */
export function startNamesSkills(file: string): boolean {
  const start = new Uint8Array(START_BYTES);
  try {
    const descriptor = openSync(file, "r");
    const length = readSync(descriptor, start);
    closeSync(descriptor);
    return mayNameSkills(start.subarray(0, length));
  } catch {
    return false;
  }
}

function badRowProblems(site: Site, path: string, rows: readonly BadRow[], isFolder: boolean): Problem[] {
  return rows.slice(0, MOST_BAD_ROWS).map(({ line, cause }, at) => {
    const isLast = at === MOST_BAD_ROWS - 1 && rows.length > MOST_BAD_ROWS;
    const more = isLast ? ` Run whetstone inspect on the suite to list all ${rows.length} such cases.` : "";
    return site.problem(
      "error",
      "bad-row",
      path,
      `A case cannot be read. ${cause}${more}`,
      isFolder ? undefined : line,
    );
  });
}

function read(site: Site, path: string, tree: FileTree): SuiteReading {
  if (tree.dataset !== null && (site.disk.entryAt(path)?.size ?? 0) > LIMITS.datasetBytes)
    throw new InputError(
      `It is over the limit of ${LIMITS.datasetBytes / 1024 / 1024} MB. Use a smaller file.`,
    );
  const bytes = tree.dataset === null ? null : tree.read(tree.dataset);
  if (bytes && bytes.length < START_BYTES && NO_CASES_YET.test(new TextDecoder().decode(bytes))) {
    const message = "The suite has no cases, so it tests nothing. Add some, or remove the file.";
    return { ...NOTHING, routed: [], problems: [site.problem("warning", "empty-suite", path, message)] };
  }
  const mayRoute = bytes && (/\.xlsx$/i.test(path) || mayNameSkills(bytes.subarray(0, START_BYTES)));
  const routing = mayRoute ? readRoutedQueries(bytes, tree) : null;
  if (routing && !routing.isSuite) {
    const routed = routing.queries.map((query) => ({ ...query, skills: query.skills ?? [] }));
    return {
      ...NOTHING,
      routed,
      sources: [path],
      problems: badRowProblems(site, path, routing.badRows, false),
    };
  }
  const archive = bytes && isArchive(posix.basename(path), bytes) ? openArchive(bytes) : null;
  const reading = archive ? archive.read(archive.suites[0], {}) : readDataset(bytes, {}, tree);
  const { kind, cases, hasOwnIds, skillName, badRows, problem } = reading;
  const sources = archive ? [path] : reading.paths;
  const problems = badRowProblems(site, path, badRows, bytes === null);
  if (problem !== null && problems.length === 0) throw new InputError(problem);
  const suite = problems.length > 0 ? null : { path: site.shown(path), kind, cases, hasOwnIds, sources };
  return { suite, routed: routing?.queries ?? null, skillName, sources, problems };
}

/** Reads a suite as a run of the skill in this folder would. */
export function readSuite(site: Site, path: string, skillFolder?: string): SuiteReading {
  try {
    const tree = treeAround(path, skillFolder, site.disk);
    if (!tree) throw new InputError("It is no plain file or folder. Put the suite itself there.");
    return read(site, path, tree);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const message = `The suite cannot be read. ${error.message}`;
    return {
      ...NOTHING,
      sources: [path],
      problems: [site.problem("error", "unreadable-suite", path, message)],
    };
  }
}
