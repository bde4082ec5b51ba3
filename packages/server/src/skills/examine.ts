import { Prisma } from "@whetstone/db";

import type { Actor } from "../access/roles";
import type { App } from "../app";
import { runJob } from "../threads/run-job";
import type { FileEntry } from "./files";

/** An estimate of the size of a version's SKILL.md and guidance, which avoids reading them. */
const DOCUMENT_BYTES = 10_000;

/**
 * Scans the versions that have not been scanned yet for files that should not be stored. It uses a thread if there is
 * much to read.
 */
export async function examineStored(
  app: App,
  actor: Actor,
  which: { id?: string; skillId?: string | undefined },
): Promise<void> {
  const versions = await app.db.skillVersion.findMany({
    where: { ...which, workspaceId: actor.workspaceId, strays: { equals: Prisma.DbNull } },
    select: { id: true, files: true },
  });
  if (versions.length === 0) return;
  const bytes = versions
    .flatMap(({ files }) => files as FileEntry[])
    .reduce((total, { size }) => total + size, versions.length * DOCUMENT_BYTES);
  await runJob(app, actor, "examineVersions", { ids: versions.map(({ id }) => id), bytes });
}
