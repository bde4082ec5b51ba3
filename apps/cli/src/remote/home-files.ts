import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";

import {
  attachedTest,
  clutterIn,
  isDocument,
  leftOutByName,
  mayHoldAnswers,
  PACKAGE_LIMITS,
  SKILL_FILE,
  suiteFinder,
} from "@whetstone/formats/package";
import { attachedIn, gitViewOf } from "@whetstone/library/input";

import type { Leaf } from "./local-changes";

/**
 * Gives a function that says whether a push would leave a local file out as a secret, a git-ignored file or a part of
 * an eval suite. No version will hold such a file again, so the local one may be the only copy.
 */
export function homeFileTest(folder: string, leaves: readonly Leaf[]): (leaf: Leaf) => boolean {
  const paths = leaves.map(({ path }) => path).filter((path) => !clutterIn(path));
  const { ignored, tracked } = gitViewOf(folder, SKILL_FILE, paths);
  const read = (path: string): Uint8Array => readFileSync(join(folder, path));
  const hasSkill = leaves.some(({ path, kind }) => path === SKILL_FILE && kind === "file");
  const skill = hasSkill ? read(SKILL_FILE) : new Uint8Array();
  const suiteOf = suiteFinder(skill, paths);
  let isAttached: ReturnType<typeof attachedTest> | undefined;
  return ({ path, kind }) => {
    if (kind === "folder" || isDocument(path) || clutterIn(path)) return false;
    if (leftOutByName(path) || (ignored(path) !== undefined && !tracked?.has(path.normalize("NFC"))))
      return true;
    const bytes = kind === "file" && mayHoldAnswers(path) ? read(path) : new Uint8Array();
    if (suiteOf({ path, bytes }) !== undefined) return true;
    isAttached ??= attachedTest(skill, attachedIn(folder, paths));
    // A file that is larger than a whole package was never in a version, and may be too large to read.
    const isReadable = kind === "file" && statSync(join(folder, path)).size <= PACKAGE_LIMITS.maxBytes;
    return isReadable && isAttached({ path, bytes: read(path) });
  };
}
