// Where this copy of Whetstone came from. The project has no public address, so none is assumed.

import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

import { git, SCHEMA_FILE } from "@whetstone/library/config";

const ON_GITHUB = /^(?:[a-z+]+:\/\/)?(?:[^@/]+@)?github\.com[:/]([\w-]+\/[\w.-]+?)(?:\.git)?\/?$/;

/** The checkout or the installed package that a folder of its code is in. */
export function packageAround(folder: string): string | null {
  if (existsSync(join(folder, SCHEMA_FILE))) return folder;
  return dirname(folder) === folder ? null : packageAround(dirname(folder));
}

function sourceOf(root: string): [address?: string, commit?: string] {
  if (existsSync(join(root, ".git"))) {
    // GitHub can run only a commit that has been pushed.
    const pushed = git(root, "rev-list", "--max-count=1", "HEAD", "--not", "--remotes=origin") === "";
    const commit = pushed ? git(root, "rev-parse", "HEAD") : git(root, "merge-base", "HEAD", "@{upstream}");
    return [git(root, "remote", "get-url", "origin"), commit];
  }
  // npm records the git URL that it installed a package from.
  const lock = join(root, "../.package-lock.json");
  if (!existsSync(lock)) return [];
  return (
    JSON.parse(readFileSync(lock, "utf8")).packages?.["node_modules/whetstone"]?.resolved?.split("#") ?? []
  );
}

/** The action of the package at `root`, as OWNER/REPOSITORY@COMMIT. Null unless it came from GitHub. */
export function actionOf(root: string): string | null {
  const [address = "", commit = ""] = sourceOf(root);
  const repository = ON_GITHUB.exec(address)?.[1];
  return repository && /^[0-9a-f]{40}$/.test(commit) ? `${repository}@${commit}` : null;
}
