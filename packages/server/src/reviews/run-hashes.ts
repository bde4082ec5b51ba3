import { type Documents, hashDocuments, hashOf, LIMITS, recentValues } from "@whetstone/core";
import { type Db, Prisma, type Tx } from "@whetstone/db";
import { fileText, withEditedFiles } from "@whetstone/formats";
import { sha256 } from "@whetstone/formats/package";

import { folderDocuments, type Withheld } from "../runs/folder";
import type { StoredRun } from "../runs/stored";
import { documentsHashOf } from "../skills/documents";
import { type FileEntry, loadFiles } from "../skills/files";
import { changedForAgent, isTestable } from "./changed-files";
import type { FoundReview } from "./find";

/** A run edits at most 1 MB of text, which takes more bytes in some encodings. */
const MOST_EDITED_BYTES = 4 * LIMITS.skillBytes;
const RESULTS_KEPT = 200;

/** The files that a run kept from its agent, in either of its versions. */
export function withheldIn({ withheld = [], baselineWithheld = [] }: StoredRun["config"]): Withheld {
  return [...withheld, ...baselineWithheld];
}

/** The same in SQL, for a run named `r`. */
export const WITHHELD = Prisma.sql`coalesce(r.config->'withheld', '[]') || coalesce(r.config->'baselineWithheld', '[]')`;

/**
 * The text as a run on the base would hold it: the base's folder, with edited files laid over it. Null when no run's
 * edits could give exactly the text's files, as when one is removed or binary.
 */
async function asEditsOfBase(
  db: Db | Tx,
  review: FoundReview,
  withheld: Withheld,
): Promise<Documents | null> {
  const { workspaceId, skillId, base } = review;
  const paths = new Set(changedForAgent(review, withheld));
  const isEdited = ({ path }: FileEntry): boolean => paths.has(path);
  const [was, now] = [base.files.filter(isEdited), review.files.filter(isEdited)];
  const isLarge = (files: FileEntry[]): boolean =>
    files.reduce((sum, { size }) => sum + size, 0) > MOST_EDITED_BYTES;
  if (now.length === 0 || isLarge(was) || isLarge(now)) return null;

  const old = await loadFiles(db, { workspaceId, skillId }, was);
  if (old.some(({ bytes }) => fileText(bytes) === null)) return null;
  const texts: [string, string][] = [];
  for (const { path, bytes } of await loadFiles(db, { workspaceId, skillId }, now)) {
    const text = fileText(bytes);
    if (text === null) return null;
    texts.push([path, text]);
  }
  const files = Object.fromEntries(texts);
  const laid = withEditedFiles(old, { files }).map(({ path, bytes, executable = false }) => ({
    ...{ path, executable },
    hash: sha256(bytes),
    size: bytes.length,
  }));
  const rebuilt = { ...base, files: [...base.files.filter((file) => !isEdited(file)), ...laid] };
  const text = folderDocuments(review, withheld);
  if (folderDocuments(rebuilt, withheld).otherFiles !== text.otherFiles) return null;
  return { ...text, otherFiles: folderDocuments(base, withheld).otherFiles, files };
}

/** A run compared a review's two folders if its original has one of the `base` hashes, and it tried one of the `text` ones. */
export type RunHashes = { base: string[]; text: string[] };

async function findHashes(db: Db | Tx, review: FoundReview, withheld: Withheld): Promise<RunHashes> {
  if (!isTestable(review)) return { base: [], text: [] };
  const edited = await asEditsOfBase(db, review, withheld);
  const base = [documentsHashOf(review.base), hashDocuments(folderDocuments(review.base, withheld))];
  const text = [documentsHashOf(review), hashDocuments(folderDocuments(review, withheld))];
  if (edited) text.push(hashDocuments(edited));
  // A run that cannot tell the text from the base says nothing about the change.
  return { base, text: text.filter((hash) => !base.includes(hash)) };
}

const recentHashes = recentValues<{ found?: RunHashes }>(RESULTS_KEPT);

/**
 * The hashes that a run knows a review's folders by. A chat run hashes SKILL.md and the guidance alone. An agent's run
 * hashes all that its agent gets of a saved version, and its own candidates as edits to the folder that it began with.
 */
export async function hashesInRun(
  db: Db | Tx,
  review: FoundReview,
  withheld: Withheld = [],
): Promise<RunHashes> {
  const { id, contentHash, files, base } = review;
  // A purge takes files away, and leaves the content hashes as they were.
  const key = hashOf(id, contentHash, files.length, base.id, base.files.length, withheld);
  const kept = recentHashes(key, () => ({}));
  kept.found ??= await findHashes(db, review, withheld);
  return kept.found;
}

/** The same for all the runs of the review's skill, which may each have kept other files from their agents. */
export async function hashesInAnyRun(db: Db | Tx, review: FoundReview): Promise<RunHashes> {
  const lists = await db.$queryRaw<{ withheld: Withheld }[]>`
    SELECT DISTINCT ${WITHHELD} AS withheld
    FROM "Run" r JOIN "SkillVersion" v ON v.id = r."skillVersionId"
    WHERE r."workspaceId" = ${review.workspaceId} AND v."skillId" = ${review.skillId}`;
  const all: RunHashes[] = [];
  for (const { withheld } of lists) all.push(await hashesInRun(db, review, withheld));
  return { base: all.flatMap(({ base }) => base), text: all.flatMap(({ text }) => text) };
}
