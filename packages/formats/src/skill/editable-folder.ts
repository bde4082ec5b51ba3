import { type EditableFolder, InputError } from "@whetstone/core";

import { mayBeHidden } from "../package/agent-files";
import { ignoreFileOf, ignoreTestOf, isIgnoreFile } from "../package/git-ignore";
import { isDocument, isNamedLikeSecrets, leftOutByName } from "../package/leave-out";
import { findClash, foldPath, pathFault, unsafeOnWindows } from "../package/names";
import { clutterIn, GUIDANCE_FILE, PACKAGE_LIMITS, SKILL_FILE } from "../package/rules";
import { mayHoldCases } from "../package/suites";
import type { PackageFile } from "../package/write-zip";
import { fileText, rewriteFile } from "./edited-files";

/** What is known of a skill's folder beyond the files that the agent gets. */
type Surroundings = {
  /** Every file beside SKILL.md that an upload keeps. */
  all: readonly PackageFile[];
  /** The other paths that exist. Each may be a folder, which then covers all that is in it. */
  withheld?: readonly string[];
  /** Whether Git would ignore a path. By default, only the skill's own `.gitignore` files decide. */
  isIgnored?: ((path: string) => boolean) | undefined;
};

const foldersOf = (path: string): string[] =>
  Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index));

/** Whether an upload or a run would leave out a file of this name, or an agent would read it as something else. */
function isReserved(path: string): boolean {
  const names = path.split("/");
  return (
    names.some((name) => name.startsWith(".") || name === "__proto__" || isDocument(name)) ||
    [clutterIn, leftOutByName, isNamedLikeSecrets, mayHoldCases, mayBeHidden].some((rule) => rule(path))
  );
}

/** Whether some disk could not hold `path` beside the others, or would put it in a folder that is spelt otherwise. */
function clashes(path: string, others: readonly string[]): boolean {
  const folders = new Map(others.flatMap(foldersOf).map((folder) => [foldPath(folder), folder]));
  return (
    others.some((other) => findClash([other, path])) ||
    foldersOf(path).some((folder) => (folders.get(foldPath(folder)) ?? folder) !== folder)
  );
}

function isSavable(original: Uint8Array, text: string): boolean {
  try {
    return fileText(rewriteFile(original, text)) === text;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** What the optimizer may read and change in a skill. `given` are the files that the run gives to its agent. */
export function editableFolder(given: readonly PackageFile[], around: Surroundings): EditableFolder {
  const { all } = around;
  const own = new Map(given.map(({ path, bytes }) => [path, bytes]));
  const withheld = (around.withheld ?? []).map((path) => path.replace(/\/$/, ""));
  const taken = [SKILL_FILE, GUIDANCE_FILE, ...all.map(({ path }) => path), ...withheld];
  const ignoredHere = ignoreTestOf(
    all.filter(({ path }) => isIgnoreFile(path)).map(ignoreFileOf),
    SKILL_FILE,
  );
  const { isIgnored = (path) => ignoredHere(path) !== undefined } = around;
  const bytes = all.reduce((sum, file) => sum + file.bytes.length, 0);

  function whyNotNew(path: string, text: string, edited: readonly string[]): string | null {
    const fault = pathFault(path) ?? (unsafeOnWindows(path) ? "cannot be saved on Windows" : null);
    if (fault) return `Its path ${fault}.`;
    if (path !== path.normalize("NFC") || isReserved(path) || isIgnored(path))
      return "A file of that name would not be part of the skill. Choose another, such as references/NAME.md.";
    const others = [...taken, ...edited.filter((each) => each !== path && !own.has(each))];
    if (clashes(path, others))
      return "Its path is taken by another file or folder, or differs from one only in letter case.";
    const isFull = all.length + edited.length + 3 > PACKAGE_LIMITS.maxFiles;
    return isFull || bytes + text.length > PACKAGE_LIMITS.maxBytes
      ? "The skill has no room for another file."
      : null;
  }

  let files: EditableFolder["files"] | undefined;
  return {
    // Decoding is left until an optimizer needs it, so that a run which only measures pays nothing.
    get files() {
      files ??= new Map(
        [...own].map(([path, file]) => [
          path,
          { size: file.length, text: isNamedLikeSecrets(path) ? null : fileText(file) },
        ]),
      );
      return files;
    },
    whyNot(path, text, edited) {
      const original = own.get(path);
      const why = original ? null : whyNotNew(path, text, edited);
      if (why) return why;
      if (isIgnoreFile(path))
        return "That file decides which files belong to the skill, so it cannot change.";
      return isSavable(original ?? new Uint8Array(), text) ? null : "The result would not read back as text.";
    },
  };
}
