import type { Db, SkillVersion, Tx } from "@whetstone/db";

import { NotFoundError } from "../errors";
import type { FileEntry } from "../skills/files";

export type Version = Omit<SkillVersion, "files"> & { files: FileEntry[] };

export async function findVersion(db: Db | Tx, workspaceId: string, id: string): Promise<Version> {
  const version = await db.skillVersion.findFirst({ where: { workspaceId, id } });
  if (!version) throw new NotFoundError("skill version");
  return { ...version, files: version.files as FileEntry[] };
}
