import type { Db, Prisma } from "@whetstone/db";
import { guidanceBytes, plainGuidance, readSkill, readText, type Warning } from "@whetstone/formats";
import { describeLeftOut } from "@whetstone/formats/package";

import { NotFoundError } from "../errors";
import { findVersion } from "../reviews/version";
import type { NamePage } from "../uploads/fields";
import type { FileEntry } from "./files";
import { filesToPassOn } from "./strays";

type VersionSummary = {
  id: string;
  number: number;
  live: boolean;
  /** An admin has purged files from it. */
  purged: boolean;
  note: string | null;
  parentId: string | null;
  /** The Git commit that it was pushed from, and whether its files had changes that were not committed. */
  commit: string | null;
  dirty: boolean;
  author: string | null;
  createdAt: Date;
};

type SkillSummary = {
  id: string;
  name: string;
  /** The live version's description. */
  description: string;
  live: VersionSummary | null;
  latest: VersionSummary;
  versionCount: number;
  /** Newest first. */
  versions: VersionSummary[];
};

type VersionContent = {
  id: string;
  /** SKILL.md with LF lines, to read and to edit. */
  text: string;
  /** SKILL.md exactly as it was given. */
  base64: string;
  /** With LF lines and no BOM. `guidanceBase64` is its file as it was given. */
  guidance: string | null;
  guidanceBase64: string | null;
  files: FileEntry[];
  purgedPaths: string[];
  /** The files that a version made from this one would have, and why it would lack any others. */
  passedOn: { files: FileEntry[]; warnings: Warning[] };
  contentHash: string;
  warnings: Warning[];
};

const SUMMARY = {
  id: true,
  name: true,
  liveVersion: { select: { id: true, description: true } },
  versions: {
    orderBy: { number: "desc" },
    select: {
      id: true,
      number: true,
      note: true,
      parentId: true,
      commit: true,
      dirty: true,
      remainingHash: true,
      createdAt: true,
      createdBy: { select: { name: true } },
    },
  },
} as const satisfies Prisma.SkillSelect;

function summarize(skill: Prisma.SkillGetPayload<{ select: typeof SUMMARY }>): SkillSummary {
  const { id, name, liveVersion } = skill;
  const versions = skill.versions.map(({ createdBy, remainingHash, ...version }) => ({
    ...version,
    purged: remainingHash !== null,
    author: createdBy?.name ?? null,
    live: version.id === liveVersion?.id,
  }));
  const [latest] = versions;
  if (!latest) throw new Error(`Skill ${id} has no version.`);
  const live = versions.find((version) => version.live) ?? null;
  const description = liveVersion?.description ?? "";
  return { id, name, description, live, latest, versionCount: versions.length, versions };
}

export async function listSkills(
  db: Db,
  workspaceId: string,
  { cursor, limit }: NamePage,
): Promise<{ items: SkillSummary[]; nextCursor: string | null }> {
  const rows = await db.skill.findMany({
    where: { workspaceId, ...(cursor ? { name: { gt: cursor } } : {}) },
    orderBy: { name: "asc" },
    take: limit + 1,
    select: SUMMARY,
  });
  const items = rows.slice(0, limit).map(summarize);
  return { items, nextCursor: rows.length > limit ? (items.at(-1)?.name ?? null) : null };
}

export async function getSkill(db: Db, workspaceId: string, skillId: string): Promise<SkillSummary> {
  const skill = await db.skill.findFirst({ where: { workspaceId, id: skillId }, select: SUMMARY });
  if (!skill) throw new NotFoundError("skill");
  return summarize(skill);
}

export async function getVersionContent(db: Db, workspaceId: string, id: string): Promise<VersionContent> {
  const version = await findVersion(db, workspaceId, id);
  const { bytes, files, purgedPaths, contentHash } = version;
  const guidanceFile = guidanceBytes(version);
  const passedOn = await filesToPassOn(db, version);
  return {
    id,
    text: readText(bytes),
    base64: Buffer.from(bytes).toString("base64"),
    guidance: plainGuidance(version.guidance),
    guidanceBase64: guidanceFile && Buffer.from(guidanceFile).toString("base64"),
    files,
    purgedPaths,
    passedOn: { files: passedOn.files, warnings: describeLeftOut(passedOn.leftOut) },
    contentHash,
    warnings: readSkill(bytes).warnings,
  };
}
