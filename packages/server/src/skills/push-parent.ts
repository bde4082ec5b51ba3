import type { Tx } from "@whetstone/db";
import { packageFiles, sha256 } from "@whetstone/formats/package";

import type { OfSkill } from "../reviews/folders";
import { findVersion, type Version } from "../reviews/version";
import { type Difference, differenceOf, linesIn } from "./difference";
import type { Content } from "./documents";
import { loadFiles, type Uploaded } from "./files";
import { filesToPassOn } from "./strays";

/** How many of the latest versions are compared, and how many of those that have been live. */
const MOST_COMPARED = 100;

/** Without `uploaded`, only SKILL.md and the guidance are compared. */
type Given = Content & { uploaded?: Uploaded | undefined };

/** What is known of where the content came from. */
type Clues = {
  /** The version that its folder was pulled at. */
  pulledId?: string | undefined;
  /** Identifies the person and the folder that pushed it, as stored in `pushedFrom`. */
  origin?: string;
};

type Candidate = { id: string; isOwn: boolean };

/**
 * The versions that could be the parent. A pulled folder can only be based on the pulled version, its descendants or
 * the live version.
 */
async function candidatesOf(
  tx: Tx,
  where: OfSkill,
  liveId: string,
  { pulledId, origin = "" }: Clues,
): Promise<Candidate[]> {
  const versions = await tx.skillVersion.findMany({
    where,
    select: { id: true, parentId: true, carriedFromId: true, pushedFrom: true },
    orderBy: { number: "asc" },
  });
  const line = new Set([pulledId]);
  for (const { id, parentId, carriedFromId } of versions) {
    if (pulledId === undefined || line.has(parentId ?? "") || line.has(carriedFromId ?? "")) line.add(id);
  }
  const changes = await tx.liveChange.findMany({
    where,
    select: { toVersionId: true },
    orderBy: { id: "desc" },
    take: MOST_COMPARED,
  });
  const wasLive = new Set(changes.map(({ toVersionId }) => toVersionId));
  return versions
    .filter(({ id }) => line.has(id) || id === liveId)
    .reverse()
    .filter(({ id }, age) => age < MOST_COMPARED || wasLive.has(id) || id === pulledId)
    .map(({ id, pushedFrom }) => ({ id, isOwn: line.has(id) && pushedFrom.includes(origin) }));
}

/** Gives a function that says how far a version is from the content. Each stored file is compared once. */
function comparerOf(
  tx: Tx,
  where: OfSkill,
  { bytes, guidance, uploaded }: Given,
): (version: Version) => Promise<Difference> {
  const given = packageFiles({ skill: bytes, guidance, files: [...(uploaded?.files ?? [])] });
  const mine = new Map(given.map((file) => [file.path, { ...file, hash: sha256(file.bytes) }]));
  const known = new Map<string, Difference>();
  return async (version) => {
    const documents = packageFiles({ skill: version.bytes, guidance: version.guidance, files: [] });
    const entries = uploaded ? (await filesToPassOn(tx, version)).files : [];
    const hashes = new Map([
      ...documents.map((file) => [file.path, sha256(file.bytes)] as const),
      ...entries.map(({ path, hash }) => [path, hash] as const),
    ]);
    const nameOf = (path: string): string => `${hashes.get(path)} ${path}`;
    const differing = [...new Set([...mine.keys(), ...hashes.keys()])].filter(
      (path) => mine.get(path)?.hash !== hashes.get(path),
    );
    const unread = new Set(differing.filter((path) => !known.has(nameOf(path))));
    const loaded = await loadFiles(
      tx,
      where,
      entries.filter(({ path }) => unread.has(path)),
    );
    const theirs = new Map([...documents, ...loaded].map((file) => [file.path, file.bytes]));
    const total = { lines: 0, words: 0 };
    for (const path of differing) {
      const difference =
        known.get(nameOf(path)) ?? differenceOf(linesIn(mine.get(path)?.bytes), linesIn(theirs.get(path)));
      known.set(nameOf(path), difference);
      total.lines += difference.lines;
      total.words += difference.words;
    }
    return total;
  };
}

/**
 * Finds the version that the content most resembles, by lines. Ties are common: if version 2 changed 50 to 60, a text
 * with 70 is equally far from both. A tie goes to the folder's own last push, then to the version that it pulled, then
 * to the closest by words, then to the live version, then to the latest.
 */
export async function parentOf(tx: Tx, where: OfSkill, content: Given, clues: Clues = {}): Promise<Version> {
  const { workspaceId, skillId } = where;
  const { liveVersionId } = await tx.skill.findFirstOrThrow({ where: { workspaceId, id: skillId } });
  const compare = comparerOf(tx, where, content);
  const ranked: { id: string; rank: number[] }[] = [];
  for (const [age, { id, isOwn }] of (await candidatesOf(tx, where, liveVersionId ?? "", clues)).entries()) {
    const { lines, words } = await compare(await findVersion(tx, workspaceId, id));
    const held = isOwn ? age : id === clues.pulledId ? Number.MAX_SAFE_INTEGER : Number.MAX_VALUE;
    ranked.push({ id, rank: [lines, held, words, id === liveVersionId ? 0 : 1, age] });
  }
  const [best] = ranked.sort(
    (a, b) => a.rank.map((value, at) => value - (b.rank[at] ?? 0)).find(Boolean) ?? 0,
  );
  return findVersion(tx, workspaceId, best?.id ?? "");
}
