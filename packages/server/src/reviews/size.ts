import type { Db } from "@whetstone/db";

import type { FileEntry } from "../skills/files";

export type ReviewSubject = {
  reviewNumber?: number | undefined;
  skillVersionId?: string | undefined;
  runNumber?: number | undefined;
  /** Files that are read whether or not they differ. */
  path?: string | undefined;
  files?: { path: string }[] | undefined;
};

/**
 * About how many bytes a job on this review compares. It reads the sizes of the folders that could be involved,
 * and none of their bytes. A file that is the same in all of them is not compared, so it does not count.
 */
export async function bytesCompared(db: Db, workspaceId: string, subject: ReviewSubject): Promise<number> {
  const { reviewNumber = null, skillVersionId = null, runNumber = null, path, files = [] } = subject;
  const folders = await db.$queryRaw<{ size: number; files: FileEntry[] }[]>`
    WITH review AS (SELECT * FROM "Review" WHERE "workspaceId" = ${workspaceId} AND number = ${reviewNumber}),
    named AS (
      SELECT id, "skillId", "parentId" FROM "SkillVersion" WHERE "workspaceId" = ${workspaceId} AND id IN (
        SELECT unnest(ARRAY["baseVersionId", "proposedVersionId", merge->>'versionId']) FROM review
        UNION SELECT "skillVersionId" FROM "Run" WHERE "workspaceId" = ${workspaceId} AND number = ${runNumber}
        UNION SELECT ${skillVersionId}::text)
    )
    SELECT octet_length(bytes) + coalesce(octet_length(guidance), 0) AS size, files FROM "SkillVersion"
    WHERE id IN (
      SELECT unnest(ARRAY[named.id, "parentId", "liveVersionId"]) FROM named JOIN "Skill" s ON s.id = named."skillId")
    UNION ALL SELECT octet_length(bytes) + coalesce(octet_length(guidance), 0), files FROM review`;
  const read = new Set([path, ...files.map((file) => file.path)]);
  const holders = new Map<string, number>();
  const nameOf = (file: FileEntry): string => `${file.hash}${file.path}`;
  for (const name of folders.flatMap((folder) => folder.files.map(nameOf)))
    holders.set(name, (holders.get(name) ?? 0) + 1);
  const isCompared = (file: FileEntry): boolean =>
    read.has(file.path) || holders.get(nameOf(file)) !== folders.length;
  const sizes = folders.map(({ size, files }) =>
    files.filter(isCompared).reduce((sum, file) => sum + file.size, size),
  );
  return Math.max(0, ...sizes);
}
