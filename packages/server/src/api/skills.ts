import { hashOf } from "@whetstone/core";
import type { Db, SkillVersion } from "@whetstone/db";
import { plainGuidance, readText } from "@whetstone/formats";
import { folderNameFor, packageFiles, sha256, zipPackage } from "@whetstone/formats/package";

import { type FileEntry, loadFiles } from "../skills/files";

export type NamedVersion = SkillVersion & { name: string };

/** The live version, or with `number` any other. */
export async function findNamedVersion(
  db: Db,
  workspaceId: string,
  name: string,
  number: number | undefined,
): Promise<NamedVersion | null> {
  const which = number === undefined ? { liveIn: { name } } : { skill: { name }, number };
  const version = await db.skillVersion.findFirst({ where: { workspaceId, ...which } });
  return version && { ...version, name };
}

/** Every live skill, by name, and the tag of that list. Its keys are a released contract. */
export async function listLiveSkills(db: Db, workspaceId: string): Promise<{ etag: string; body: object }> {
  const rows = await db.skill.findMany({
    where: { workspaceId },
    orderBy: { name: "asc" },
    select: {
      name: true,
      liveVersion: {
        select: {
          number: true,
          contentHash: true,
          createdAt: true,
          description: true,
          commit: true,
          dirty: true,
        },
      },
    },
  });
  const skills = rows.flatMap(({ name, liveVersion }) => {
    if (!liveVersion) return [];
    const { number, contentHash, createdAt, ...rest } = liveVersion;
    return { name, version: number, content_hash: contentHash, created_at: createdAt.toISOString(), ...rest };
  });
  return { etag: `"${hashOf(JSON.stringify(skills))}"`, body: { skills } };
}

async function contentOf(db: Db, version: SkillVersion): Promise<Parameters<typeof packageFiles>[0]> {
  const { workspaceId, skillId, bytes, guidance, guidanceEncoding } = version;
  const files = await loadFiles(db, { workspaceId, skillId }, version.files as FileEntry[]);
  return { skill: bytes, guidance, guidanceEncoding, files };
}

/** Only a purge changes what a version holds. */
export function etagOf({ id, purgedPaths }: NamedVersion): string {
  return purgedPaths.length === 0 ? `"${id}"` : `"${id}-${purgedPaths.length}"`;
}

/** Its keys are a released contract. Nothing in it may change unless the ETag does. */
export async function versionAsJson(db: Db, version: NamedVersion): Promise<Response> {
  return Response.json({
    name: version.name,
    version: version.number,
    content_hash: version.contentHash,
    created_at: version.createdAt.toISOString(),
    description: version.description,
    text: readText(version.bytes),
    guidance: plainGuidance(version.guidance),
    purged: version.purgedPaths,
    files: packageFiles(await contentOf(db, version)).map(({ path, bytes, executable }) => ({
      path,
      size: bytes.length,
      sha256: sha256(bytes),
      executable,
      base64: Buffer.from(bytes).toString("base64"),
    })),
  });
}

export async function versionAsZip(db: Db, version: NamedVersion): Promise<Response> {
  const fileName = encodeURIComponent(`${folderNameFor(version.name)}-v${version.number}.zip`);
  return new Response(zipPackage(version.name, await contentOf(db, version)), {
    headers: {
      "content-type": "application/zip",
      "content-disposition": `attachment; filename*=UTF-8''${fileName}`,
    },
  });
}
