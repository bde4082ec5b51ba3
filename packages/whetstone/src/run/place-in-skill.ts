import { lstatSync, readdirSync } from "node:fs";
import { join } from "node:path";

import { foldPath } from "@whetstone/formats/package";

/**
 * Where a skill's file is on disk, or would be. It throws when the way there leads through a symbolic link, or
 * meets a name that differs only in letter case.
 */
export function placeInSkill(folder: string, path: string): string {
  const [name = "", ...rest] = path.split("/");
  const alike = readdirSync(folder).filter((entry) => foldPath(entry) === foldPath(name));
  if (alike.length === 0) return join(folder, path);
  // A name may be stored with its accents apart from their letters.
  const own = alike.find((entry) => entry.normalize("NFC") === name);
  if (own === undefined) throw new Error(`${join(folder, alike[0] ?? "")} is in the way of ${path}`);
  const found = join(folder, own);
  if (lstatSync(found).isSymbolicLink())
    throw new Error(`${found} is a symbolic link, which is not followed`);
  return rest.length === 0 ? found : placeInSkill(found, rest.join("/"));
}
