import { Buffer } from "node:buffer";

import { clutterIn } from "./rules";

const MOST_NAME_BYTES = 255;
const MOST_PATH_BYTES = 512;
const RESERVED = /^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)/i;

/** Normalizes a path, so that two paths are equal when macOS or Windows would treat them as one file. */
export function foldPath(path: string): string {
  const visible = path.normalize("NFC").replace(/\p{Default_Ignorable_Code_Point}/gu, "");
  return visible
    .toUpperCase()
    .toLowerCase()
    .split("/")
    .map((part) => part.replace(/(?<![. ])[. ]+$/, ""))
    .join("/");
}

/** Why a path is unsafe to write, as the end of a sentence such as "has a control character". Null if it is safe. */
export function pathFault(path: string): string | null {
  const parts = path.split("/");
  if (Buffer.byteLength(path) > MOST_PATH_BYTES) return `is longer than ${MOST_PATH_BYTES} bytes`;
  if (parts.some((part) => Buffer.byteLength(part) > MOST_NAME_BYTES)) {
    return `has a name longer than ${MOST_NAME_BYTES} bytes`;
  }
  if (/[\p{Cc}\p{Cs}\p{Bidi_Control}]/u.test(path)) return "has a control character";
  const folded = foldPath(path).split("/");
  if (/\\|^[a-z]:/i.test(path) || folded.includes("")) return "could leave its folder";
  // Git runs hooks and commands that it finds in its own folder.
  return folded.some((part) => /^(\.git|git~\d+)(:|$)/.test(part)) ? "is inside Git's own folder" : null;
}

export function unsafeOnWindows(path: string): boolean {
  return path.split("/").some((part) => /[<>:"|?*]|[. ]$/.test(part) || RESERVED.test(part));
}

/** Two paths that one disk could not hold: they fold alike, or one is a file where the other needs a folder. */
export function findClash(paths: readonly string[]): [string, string] | undefined {
  const files = new Map<string, string>();
  for (const path of paths) {
    const twin = files.get(foldPath(path));
    if (twin !== undefined) return [twin, path];
    files.set(foldPath(path), path);
  }
  for (const [folded, path] of files) {
    for (let end = folded.indexOf("/"); end >= 0; end = folded.indexOf("/", end + 1)) {
      const file = files.get(folded.slice(0, end));
      if (file !== undefined) return [file, path];
    }
  }
  return undefined;
}

/** A skill's name may be any text. This is the folder that it gets, on any system. */
export function folderNameFor(skillName: string): string {
  const name = skillName
    .replace(/[^\p{L}\p{M}\p{N}._-]+/gu, "-")
    .slice(0, 64)
    .toWellFormed();
  const trimmed = name.replace(/^[._-]+|[.-]+$/g, "") || "skill";
  return unsafeOnWindows(trimmed) || clutterIn(trimmed) ? `skill-${trimmed}` : trimmed;
}
