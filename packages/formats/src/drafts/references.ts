import { isProse } from "@whetstone/core";
import type { Reference } from "@whetstone/core/drafting";

import { agentFiles } from "../package/agent-files";
import { isNamedLikeSecrets } from "../package/leave-out";
import type { PackageFile } from "../package/write-zip";
import { fileText } from "../skill/edited-files";

/** A skill's tests may hold sealed cases in prose, and Git may be all that keeps other hidden files private. */
const NOT_SHOWN = /(^|\/)(\.|(evals?|tests?|fixtures|cases)\/)/i;

/** Which of a skill's files a drafting model reads: the prose that an agent would get. */
export function referenceFiles<File extends { path: string }>(files: readonly File[]): File[] {
  return agentFiles(files).filter(
    ({ path }) => isProse(path) && !isNamedLikeSecrets(path) && !NOT_SHOWN.test(path),
  );
}

export function referencesIn(files: readonly PackageFile[]): Reference[] {
  return referenceFiles(files).flatMap(({ path, bytes }) => {
    const text = fileText(bytes);
    return text?.trim() ? { path, text } : [];
  });
}
