import type { Db } from "@whetstone/db";

import type { FoundRun } from "../runs/find";
import { agentEntries, withSwap } from "../runs/folder";
import type { FileEntry } from "../skills/files";

type Folder = { skillId: string; entries: FileEntry[] };

/** The stored files beside SKILL.md that a candidate's agent gets, before any edit. Null for a baseline of no skill. */
export async function folderOf(db: Db, run: FoundRun, candidate: number): Promise<Folder | null> {
  const { config } = run;
  const isBaseline = candidate === 0 && config.baseline !== null;
  const id = isBaseline ? config.baselineVersionId : run.skillVersionId;
  if (id === undefined) return null;
  const { skillId, bytes, files } = await db.skillVersion.findFirstOrThrow({
    where: { workspaceId: run.workspaceId, id },
    select: { skillId: true, bytes: true, files: true },
  });
  const withheld = isBaseline ? config.baselineWithheld : config.withheld;
  const swap = config.review?.edits.find(({ edit }) => edit === candidate)?.swap;
  return { skillId, entries: withSwap(agentEntries({ bytes, files: files as FileEntry[] }, withheld), swap) };
}
