import type { Db, Tx } from "@whetstone/db";
import { isDocument } from "@whetstone/formats/package";

import { NotFoundError } from "../errors";
import type { OfSkill } from "../reviews/folders";
import { findVersion, type Version } from "../reviews/version";
import type { FileEntry } from "./files";
import { DOUBTFUL, type Stray, straysOf } from "./strays";

/** A file or a folder that stored versions hold and should not. */
type Finding = {
  path: string;
  reason: Stray["reason"];
  /** For a key: what it is, and its line in the latest version that has it. */
  key: { line: number; kind: string } | null;
  /** The numbers of the versions that hold it. */
  versions: number[];
  inLive: boolean;
  /** False for SKILL.md and the guidance, which a version cannot do without. */
  purgeable: boolean;
  /** True when the file may belong in the skill after all, so an admin can choose to keep it. */
  keepable: boolean;
};

export type SkillFindings = { skillId: string; name: string; findings: Finding[] };

type Holder = Pick<Version, "id" | "number" | "files"> & { strays: Stray[] };

/** Each version of a skill with its strays, oldest first. */
export async function holdersOf(db: Db | Tx, where: OfSkill): Promise<Holder[]> {
  const rows = await db.skillVersion.findMany({
    where,
    select: { id: true, number: true, files: true, strays: true },
    orderBy: { number: "asc" },
  });
  const holders: Holder[] = [];
  for (const { id, number, files, strays } of rows) {
    const isClean = Array.isArray(strays) && strays.length === 0;
    const own = isClean ? [] : await straysOf(db, await findVersion(db, where.workspaceId, id));
    holders.push({ id, number, files: files as FileEntry[], strays: own });
  }
  // A file that one version's `.gitignore` ignores is also flagged in versions that have it without that `.gitignore`.
  const nameOf = ({ path, hash }: FileEntry): string => `${hash} ${path}`;
  const ignored = new Map<string, Stray>();
  for (const { files, strays } of holders) {
    const byPath = new Map(strays.map((stray) => [stray.path, stray]));
    for (const file of files) {
      const stray = byPath.get(file.path);
      if (stray?.reason === "ignored") ignored.set(nameOf(file), stray);
    }
  }
  return holders.map((holder) => {
    const all = [...holder.strays, ...holder.files.flatMap((file) => ignored.get(nameOf(file)) ?? [])];
    return { ...holder, strays: [...new Map(all.map((stray) => [stray.path, stray])).values()] };
  });
}

function findingsOf(holders: readonly Holder[], liveVersionId: string | null): Finding[] {
  const findings = new Map<string, Finding>();
  for (const { id, number, strays } of holders) {
    for (const stray of strays) {
      const { group: path, reason } = stray;
      const earlier = findings.get(path);
      findings.set(path, {
        ...{ path, reason, purgeable: !isDocument(path), keepable: DOUBTFUL.includes(reason) },
        key: stray.reason === "key" ? { line: stray.line, kind: stray.kind } : null,
        versions: [...new Set([...(earlier?.versions ?? []), number])],
        inLive: earlier?.inLive === true || id === liveVersionId,
      });
    }
  }
  return [...findings.values()].sort((a, b) => (a.path < b.path ? -1 : 1));
}

/** The skills whose stored versions hold secrets, git-ignored files or eval suites, by name. */
export async function listFindings(db: Db, workspaceId: string, skillId?: string): Promise<SkillFindings[]> {
  if (skillId !== undefined && (await db.skill.count({ where: { workspaceId, id: skillId } })) === 0) {
    throw new NotFoundError("skill");
  }
  const skills = await db.skill.findMany({
    where: { workspaceId, id: skillId, versions: { some: { strays: { not: [] } } } },
    orderBy: { name: "asc" },
  });
  const found: SkillFindings[] = [];
  for (const { id, name, liveVersionId } of skills) {
    const findings = findingsOf(await holdersOf(db, { workspaceId, skillId: id }), liveVersionId);
    if (findings.length > 0) found.push({ skillId: id, name, findings });
  }
  return found;
}
