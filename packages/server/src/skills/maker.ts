import { hashDocuments } from "@whetstone/core";
import type { Tx } from "@whetstone/db";
import { fileText, readDocuments } from "@whetstone/formats";
import { sha256 } from "@whetstone/formats/package";

import type { OfSkill, StoredFolder } from "../reviews/folders";
import { loadFiles } from "./files";

type Held = { runId: string; number: number };

/**
 * The candidates of this skill's runs that a folder holds: it has their SKILL.md, their guidance and the text of every
 * file that they edited. The latest run's come first, and of those the one that edited the most files. Two
 * searches of a run in folds can reach the same text, and then the run's best version comes first.
 */
export async function candidatesIn(
  tx: Tx,
  { workspaceId, skillId }: OfSkill,
  { bytes, guidance, files }: StoredFolder,
  runId: string | null = null,
): Promise<Held[]> {
  const documents = readDocuments(bytes, guidance);
  const rows = await tx.$queryRaw<(Held & { edited: Record<string, string> })[]>`
    SELECT c."runId", c.number, edited.hashes AS edited
    FROM "Candidate" c JOIN "Run" r ON r.id = c."runId" JOIN "SkillVersion" v ON v.id = r."skillVersionId",
      LATERAL (
        SELECT count(*), coalesce(jsonb_object_agg(key, encode(sha256(convert_to(value, 'UTF8')), 'hex')), '{}') AS hashes
        FROM jsonb_each_text(c.documents->'files')) edited
    WHERE r."workspaceId" = ${workspaceId} AND v."skillId" = ${skillId} AND r.id = coalesce(${runId}, r.id)
      AND r.method IS NOT NULL AND c.number > 0
      AND CASE WHEN r.config->>'harness' = 'agent'
        THEN c.documents - 'files' - 'otherFiles' = ${JSON.stringify(documents)}::jsonb
        ELSE c.hash = ${hashDocuments(documents)} END
    ORDER BY r.number DESC, edited.count DESC, c.kept DESC,
      to_jsonb(c.number) = r.state->'best'->'candidate' DESC, c.number`;
  const paths = new Set(rows.flatMap(({ edited }) => Object.keys(edited)));
  const entries = files.filter(({ path }) => paths.has(path));
  const hashes = new Map<string, string>();
  for (const file of entries.length > 0 ? await loadFiles(tx, { workspaceId, skillId }, entries) : []) {
    const text = fileText(file.bytes);
    if (text !== null) hashes.set(file.path, sha256(Buffer.from(text)));
  }
  return rows
    .filter(({ edited }) => Object.entries(edited).every(([path, hash]) => hashes.get(path) === hash))
    .map(({ runId, number }) => ({ runId, number }));
}

/**
 * Finds the run's candidate that a new version holds and its parent does not. A run's edits were trained on that run's
 * cases even if they were pasted in or pushed.
 */
export async function findMaker(
  tx: Tx,
  skill: OfSkill,
  folder: StoredFolder,
  parent: StoredFolder,
): Promise<Held | undefined> {
  const held = await candidatesIn(tx, skill, folder);
  const inherited = held.length > 0 ? await candidatesIn(tx, skill, parent) : [];
  return held.find(
    ({ runId, number }) => !inherited.some((own) => own.runId === runId && own.number === number),
  );
}
