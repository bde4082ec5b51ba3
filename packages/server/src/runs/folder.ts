import type { Case, Documents } from "@whetstone/core";
import type { Db, Tx } from "@whetstone/db";
import { readDocuments } from "@whetstone/formats";
import { filesForRun, hashOtherFiles } from "@whetstone/formats/package";

import { loadCases } from "../datasets/cases";
import type { Version } from "../reviews/version";
import type { FileEntry } from "../skills/files";
import { straysOf } from "../skills/strays";

/** A version of a skill, or the text of a review. */
type Folder = { bytes: Uint8Array; guidance: string | null; files: readonly FileEntry[] };

/** Files that one run keeps from its agent, beyond those that no agent gets. The run's settings record them. */
export type Withheld = Pick<FileEntry, "path" | "hash">[];

/** The files beside SKILL.md that an agent gets. */
export function agentEntries(
  { bytes, files }: Omit<Folder, "guidance">,
  withheld: Withheld = [],
): FileEntry[] {
  const hidden = new Set(withheld.map(({ path, hash }) => hash + path));
  return filesForRun(bytes, files).filter(({ path, hash }) => !hidden.has(hash + path));
}

/** One file in place of that at its path. A null file removes it. */
export type Swap = { path: string; file: FileEntry | null };

export function withSwap(entries: readonly FileEntry[], swap: Swap | undefined): FileEntry[] {
  return [...entries.filter(({ path }) => path !== swap?.path), ...(swap?.file ? [swap.file] : [])];
}

/** A folder's documents in a run whose targets read its files. The command line gives the same folder the same hash. */
export function folderDocuments(folder: Folder, withheld?: Withheld): Documents {
  const { bytes, guidance } = folder;
  return {
    ...readDocuments(bytes, guidance),
    otherFiles: hashOtherFiles(bytes, agentEntries(folder, withheld)),
  };
}

/** The cases of the skill's datasets that have one of this version's files. Any of them may be run on the skill later. */
async function casesSharingFiles(db: Db | Tx, { workspaceId, skillId, files }: Version): Promise<Case[]> {
  if (files.length === 0) return [];
  const versions = await db.datasetVersion.findMany({
    where: {
      workspaceId,
      dataset: { skillId, files: { some: { hash: { in: files.map(({ hash }) => hash) } } } },
    },
    select: { id: true },
    orderBy: { number: "desc" },
    distinct: "datasetId",
  });
  const cases: Case[][] = [];
  for (const { id } of versions) cases.push(await loadCases(db, workspaceId, id));
  return cases.flat();
}

/**
 * What a run on these cases must keep from its agent: the files that they or the skill's other datasets attach, and any secret or eval suite that
 * was stored before uploads left those out.
 */
export async function findWithheld(db: Db | Tx, version: Version, cases: readonly Case[]): Promise<Withheld> {
  const strays = new Set((await straysOf(db, version)).map(({ path }) => path));
  const all = [...cases, ...(await casesSharingFiles(db, version))];
  const given = new Set(filesForRun(version.bytes, version.files, all));
  return agentEntries(version)
    .filter((file) => strays.has(file.path) || !given.has(file))
    .map(({ path, hash }) => ({ path, hash }));
}
