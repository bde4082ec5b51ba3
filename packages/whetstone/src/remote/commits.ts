import { pathWithin } from "@whetstone/formats";

import { itemsOf, openGit } from "../check/since/git";
import { realOf } from "../input/disk";
import { type GitFacts, git } from "../input/git";
import { remembering } from "../remembering";

/** The commit that is checked out, and whether the files in question differ from it. Empty outside Git. */
export type Commit = { commit?: string; dirty?: boolean };

/** Gives a function that finds the commit of some files or folders, from the repository that holds the first. */
export function commitFinder(facts: GitFacts): (paths: readonly string[]) => Commit {
  const stateOf = remembering((top) => {
    const commit = git(top, "rev-parse", "--verify", "--quiet", "HEAD");
    if (commit === "") return null;
    const { status, stdout } = openGit(top).attempt([
      "status",
      "--porcelain",
      "-z",
      "--no-renames",
      "--untracked-files=all",
    ]);
    // Each item is two letters, a space and a path.
    return status === 0 ? { commit, changed: itemsOf(stdout.toString()).map((item) => item.slice(3)) } : null;
  });
  return (paths) => {
    const reals = paths.flatMap((path) => realOf(path) ?? []);
    const top = reals[0] && facts.topOf(reals[0]);
    const state = top && stateOf(top);
    if (!state) return {};
    const isChanged = (real: string): boolean => {
      const path = pathWithin(top.replaceAll("\\", "/"), real);
      if (path === null) return true;
      // What Git ignores is in no commit, though its status does not list it.
      const isTracked = facts.tracks(top).has(path) || facts.trackedIn(top).has(path && `${path}/`);
      return !isTracked || state.changed.some((each) => path === "" || `${each}/`.startsWith(`${path}/`));
    };
    return { commit: state.commit, dirty: reals.some(isChanged) };
  };
}
