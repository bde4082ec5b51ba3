import { InputError } from "@whetstone/core";

import type { Git } from "./git";

const UNSHALLOW = "Run “git fetch --unshallow”. In GitHub Actions, give actions/checkout “fetch-depth: 0”.";

function commitOf(git: Git, ref: string): string | null {
  const { status, stdout } = git.attempt(["rev-parse", "--verify", "--quiet", `${ref}^{commit}`]);
  const commit = stdout.toString().trim();
  return status === 0 && /^[\da-f]+$/.test(commit) ? commit : null;
}

function unknownRef(git: Git, ref: string, isShallow: boolean): InputError {
  const opening = `--since ${ref} names no commit in this repository.`;
  if (commitOf(git, `origin/${ref}`)) return new InputError(`${opening} Give --since origin/${ref}.`);
  const branch = ref.replace(/^(?:refs\/remotes\/)?origin\//, "");
  const isBranch = /^\w[\w./-]*$/.test(branch) && !branch.includes("..") && !/^[\da-f]{7,}$/.test(branch);
  const fetch = `git fetch ${isShallow ? "--unshallow " : ""}origin${isBranch ? ` ${branch}:refs/remotes/origin/${branch}` : ""}`;
  const then = isBranch && branch === ref ? `, and give --since origin/${branch}` : "";
  return new InputError(
    isShallow
      ? `${opening} This is a shallow clone. Run “${fetch}”${then}. In GitHub Actions, give actions/checkout “fetch-depth: 0”.`
      : `${opening} Check the name with “git branch --all”, or run “${fetch}”${then}.`,
  );
}

/** The last commit that HEAD and `ref` have in common. */
export function mergeBaseOf(git: Git, ref: string): string {
  if (ref.trim() === "" || ref.startsWith("-") || ref.includes("\0"))
    throw new InputError(
      `--since needs a branch, a tag or a commit, and “${ref}” is none. Give one, as in --since origin/main.`,
    );
  const isShallow = git.text(["rev-parse", "--is-shallow-repository"]).trim() === "true";
  const head = commitOf(git, "HEAD");
  if (head === null)
    throw new InputError(
      "--since needs a commit to compare with, and this branch has none yet. Run “git commit”, or leave out --since.",
    );
  const other = commitOf(git, ref);
  if (other === null) throw unknownRef(git, ref, isShallow);
  const { status, stdout } = git.attempt(["merge-base", head, other]);
  if (status === 0) return stdout.toString().trim();
  throw new InputError(
    isShallow
      ? `This is a shallow clone, which lacks the commit where HEAD and ${ref} parted. ${UNSHALLOW}`
      : `HEAD and ${ref} have no commit in common. Give --since the branch that this one started from. “git branch --all” lists the branches.`,
  );
}
