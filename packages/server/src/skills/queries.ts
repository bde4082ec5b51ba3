import type { Db, Prisma } from "@whetstone/db";
import { readSkill, readText, type Warning } from "@whetstone/formats";

import { NotFoundError } from "../errors";
import type { NamePage } from "../uploads/fields";
import type { FileEntry } from "./files";

type VersionSummary = {
  id: string;
  number: number;
  live: boolean;
  note: string | null;
  parentId: string | null;
  author: string | null;
  createdAt: Date;
};

type SkillSummary = {
  id: string;
  name: string;
  /** The live version's. */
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
  guidance: string | null;
  files: FileEntry[];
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
      createdAt: true,
      createdBy: { select: { name: true } },
    },
  },
} as const satisfies Prisma.SkillSelect;

function summarize(skill: Prisma.SkillGetPayload<{ select: typeof SUMMARY }>): SkillSummary {
  const { id, name, liveVersion } = skill;
  const versions = skill.versions.map(({ createdBy, ...version }) => ({
    ...version,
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
  const version = await db.skillVersion.findFirst({
    where: { workspaceId, id },
    select: { bytes: true, guidance: true, files: true, contentHash: true },
  });
  if (!version) throw new NotFoundError("skill version");
  const { bytes, guidance, contentHash } = version;
  const base64 = Buffer.from(bytes).toString("base64");
  const files = version.files as FileEntry[];
  return {
    id,
    text: readText(bytes),
    base64,
    guidance,
    files,
    contentHash,
    warnings: readSkill(bytes).warnings,
  };
}
