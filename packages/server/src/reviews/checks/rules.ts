import { isProse, LIMITS } from "@whetstone/core";
import { instructionsOf, removedRules } from "@whetstone/core/changes";
import { readDocuments } from "@whetstone/formats";

import { agentEntries } from "../../runs/folder";
import { changedForAgent } from "../changed-files";
import type { FoundReview } from "../find";
import type { StoredFolder } from "../folders";
import type { Draft } from "../model/draft";
import { type Folder, shownText } from "../model/folder";

/**
 * The rules that an agent no longer finds in SKILL.md, the guidance or a changed reference. A rule that has moved from
 * one of those to another is not removed. References are read up to the size limit of one SKILL.md, smallest first.
 */
export function rulesRemovedBy(review: FoundReview, { base, text }: Draft): string[] {
  const sizeOf = (path: string): number => Math.max(base.get(path)?.size ?? 0, text.get(path)?.size ?? 0);
  let room: number = LIMITS.skillBytes;
  const paths = new Set<string>();
  for (const path of changedForAgent(review)
    .filter(isProse)
    .sort((a, b) => sizeOf(a) - sizeOf(b))) {
    room -= sizeOf(path);
    // An unchanged file is among them when SKILL.md starts or stops naming it, and its bytes are not loaded.
    if (room >= 0 && base.get(path)?.hash !== text.get(path)?.hash) paths.add(path);
  }
  function rulesIn(stored: StoredFolder, folder: Folder): string {
    const references = agentEntries(stored).filter(({ path }) => paths.has(path));
    const own = instructionsOf(readDocuments(stored.bytes, stored.guidance));
    return [own, ...references.map(({ path }) => shownText(folder, path))].join("\n\n");
  }
  return removedRules(rulesIn(review.base, base), rulesIn(review, text));
}
