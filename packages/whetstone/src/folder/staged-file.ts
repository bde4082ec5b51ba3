import { randomUUID } from "node:crypto";
import { chmodSync, chownSync, renameSync, rmSync, type Stats, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

export type StagedFile = { commit(): void; discard(): void };

/**
 * Writes beside `path`, so that `commit` replaces it in one step. `like` gives the mode and the owner.
 *
 * write-file-atomic and atomically do not notice a short write, as on a full disk, and would put half a file in place.
 */
export function stageFile(path: string, content: Uint8Array | string, like?: Stats): StagedFile {
  const temporary = join(dirname(path), `.whetstone-${randomUUID()}`);
  const discard = (): void => rmSync(temporary, { force: true });
  try {
    writeFileSync(temporary, content, { flag: "wx", flush: true, mode: like ? 0o600 : 0o666 });
    if (like) {
      keepOwner(temporary, like);
      chmodSync(temporary, like.mode);
    }
  } catch (error) {
    discard();
    throw error;
  }
  return { commit: () => renameSync(temporary, path), discard };
}

function keepOwner(path: string, { uid, gid }: Stats): void {
  try {
    chownSync(path, uid, gid);
  } catch {
    // Only root may give a file away. For anyone else the new file is their own, as an editor leaves it.
  }
}
