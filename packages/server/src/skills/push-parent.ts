import { isDeepStrictEqual } from "node:util";

import type { Tx } from "@whetstone/db";

import { listingOf } from "../reviews/folders";
import { cardsBetween } from "../reviews/model/cards";
import { changeFinder, quoteOf } from "../reviews/model/notes";
import { findVersion, type Version } from "../reviews/version";
import type { Content } from "./documents";
import type { FileEntry } from "./files";

/** Whether a text that was edited from `pulled` has all that `live` changed, as after one's own earlier push. */
function hasChanges(content: Content, pulled: Version, live: Version): boolean {
  if (!isDeepStrictEqual(pulled.files, live.files)) return false;
  const isInContent = changeFinder(listingOf({ ...content, files: [] }));
  return cardsBetween(listingOf(pulled), listingOf(live)).map(quoteOf).every(isInContent);
}

/** The version that pushed content came from, and the other files for a SKILL.md that came alone. */
export async function parentOf(
  tx: Tx,
  workspaceId: string,
  { name, parentHash = "" }: { name: string; parentHash?: string | undefined },
  content: Content,
): Promise<{ skillId: string; parentId: string; files: FileEntry[] }> {
  const { id: skillId, liveVersionId } = await tx.skill.findFirstOrThrow({ where: { workspaceId, name } });
  const where = { workspaceId, skillId };
  const select = { id: true };
  const live = await findVersion(tx, workspaceId, liveVersionId ?? "");
  const found = await tx.skillVersion.findFirst({ where: { ...where, contentHash: parentHash }, select });
  if (found) {
    const pulled = await findVersion(tx, workspaceId, found.id);
    return { skillId, parentId: (hasChanges(content, pulled, live) ? live : pulled).id, files: pulled.files };
  }
  // Nothing says where it came from. A later version may be a run's, whose cases must stay out of its verdict.
  const { _max } = await tx.liveChange.aggregate({ where, _max: { createdAt: true } });
  const later = await tx.skillVersion.findFirst({
    where: { ...where, createdAt: { gt: _max.createdAt ?? live.createdAt } },
    orderBy: { number: "desc" },
    select,
  });
  // A later version's files have not been approved, and may be those of someone else's pull request.
  return { skillId, parentId: (later ?? live).id, files: live.files };
}
