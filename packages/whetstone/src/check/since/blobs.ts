import { InputError } from "@whetstone/core";

import type { Git } from "./git";

export const lacking = (git: Git, commit: string): InputError =>
  new InputError(
    `The clone in ${git.top} lacks files of the commit ${commit.slice(0, 12)}, as a partial clone or a shallow submodule may. To get them, run “git fetch origin ${commit}” and “git diff --stat ${commit}” there.`,
  );

/** The bytes that Git stores for these files of a commit, by their ids. One process reads them all. */
export function readBlobs(git: Git, commit: string, ids: readonly string[]): Map<string, Buffer> {
  const blobs = new Map<string, Buffer>();
  if (ids.length === 0) return blobs;
  const { stdout } = git.attempt(["cat-file", "--batch"], `${ids.join("\n")}\n`);
  let at = 0;
  for (const id of ids) {
    const start = stdout.indexOf("\n", at) + 1;
    const [, type, size] = stdout.toString("latin1", at, start).trim().split(" ");
    if (type !== "blob") throw lacking(git, commit);
    blobs.set(id, stdout.subarray(start, start + Number(size)));
    at = start + Number(size) + 1;
  }
  return blobs;
}
