import { isNamedAsDrafts } from "../drafts/marks";
import type { IgnoreTest } from "./git-ignore";
import { BACKUP, clutterIn, GUIDANCE_FILE, SKILL_FILE } from "./rules";

/** Why a file is no part of a version. Each finishes the sentence "Left out, …". */
export const LEFT_OUT_BECAUSE = {
  env: "as files of environment variables or logins hold secrets",
  ignored: "as Git ignores them",
  suite: "as an eval suite would give its answers to every agent",
  cases: "as they hold eval cases and SKILL.md does not name them",
  attached: "as a suite's cases use them and SKILL.md does not name them",
  results: "as a run's results hold the answers to its cases",
  clutter: "as no part of a skill",
  "outside-skill": "as outside the skill's folder",
  links: "as symbolic links are never followed",
} as const;

/** A file, or a folder with all that is in it. */
export type LeftOut = { path: string; reason: keyof typeof LEFT_OUT_BECAUSE };

const ENV_FILE =
  /^(?!\.env\.(example|sample|template)$)(\.env.*|.*\.env|(.*\.)?env\.(local|dev(elopment)?|staging|prod(uction)?)|[._]netrc|\.pgpass)$/i;

/** What eval tools call a suite beside SKILL.md: `evals/`, `evals.json`, `trigger-eval.json`, `promptfooconfig.yaml`. */
const SUITE =
  /^\.?evals\/|^(([^/]*[._-])?evals?|eval[_-]?(set|cases|suite)|trigger[_-]tests|promptfooconfig[^/]*)\.(jsonl?|ya?ml|csv|tsv|xlsx)$/i;

const NAMED_LIKE_SECRETS =
  /(^|\/)(([^/]*[._-])?(credentials?|secrets?|service[_-]?account)\.(json|ya?ml|toml|ini|txt)|client_secret[^/]*\.json|token\.json|credentials|id_(rsa|dsa|ecdsa|ed25519)|[^/]*\.(p12|pfx))$/i;

/** Such a file may hold a password that no scanner can tell from other text. It may also be harmless. */
export const isNamedLikeSecrets = (path: string): boolean => NAMED_LIKE_SECRETS.test(path);

export const isDocument = (path: string): boolean =>
  [SKILL_FILE, GUIDANCE_FILE].some((name) => name.toLowerCase() === path.toLowerCase());

/** The reason to leave a path out for its name alone, whatever its content or Git's rules. Undefined if there is none. */
export function leftOutByName(path: string): LeftOut | undefined {
  const parts = path.split("/");
  const at = parts.findIndex((part) => ENV_FILE.test(part));
  if (at >= 0) return { path: parts.slice(0, at + 1).join("/"), reason: "env" };
  const suite = SUITE.exec(path)?.[0] ?? (isNamedAsDrafts(path) ? path : undefined);
  return suite === undefined ? undefined : { path: suite, reason: "suite" };
}

/** Whether a file's name alone is reason enough to keep it from a case's workspace. */
export const holdsSecrets = (path: string): boolean =>
  leftOutByName(path)?.reason === "env" || isNamedLikeSecrets(path);

/** The paths of the outermost SKILL.md files. One further in is only a file of that skill, such as a template. */
export function outermostSkills(paths: readonly string[]): string[] {
  const depthOf = (path: string): number => path.split("/").length;
  const all = paths.filter((path) => /(^|\/)skill\.md$/i.test(path) && !clutterIn(path));
  const depth = all.reduce((least, path) => Math.min(least, depthOf(path)), Infinity);
  return all.filter((path) => depthOf(path) === depth);
}

export type Sorted = {
  kept: string[];
  /** Why each file is left out, by its path. The reason's own path is relative to the skill's folder, if inside it. */
  leftOut: Map<string, LeftOut>;
  /** The kept files that Git tracks in spite of a rule, by their paths within the skill's folder. */
  tracked: string[];
};

/** What Git says of the paths inside a skill's folder. */
export type GitView = { ignored: IgnoreTest; tracked?: ReadonlySet<string> };

/**
 * Decides by their paths which files of a folder or a zip are read, so that the others count toward no limit.
 * Unless there is exactly one skill, only the SKILL.md files are kept, for `gatherPackage` to refuse.
 */
export function sortPaths(paths: readonly string[], gitViewOf: (skillPath: string) => GitView): Sorted {
  const skills = outermostSkills(paths);
  const [skillPath] = skills;
  if (skillPath === undefined || skills.length > 1) return { kept: skills, leftOut: new Map(), tracked: [] };
  const root = skillPath.slice(0, -SKILL_FILE.length);
  const { ignored, tracked = new Set() } = gitViewOf(skillPath);
  const sorted: Sorted = { kept: [], leftOut: new Map(), tracked: [] };

  const all = new Set(paths);

  function reasonFor(whole: string): LeftOut | undefined {
    // `--write` leaves a backup beside each file that it replaces.
    const isBackup = BACKUP.test(whole) && all.has(whole.replace(BACKUP, ""));
    const clutter = clutterIn(whole) ?? (isBackup ? whole : undefined);
    if (clutter !== undefined) return { path: clutter, reason: "clutter" };
    if (!whole.startsWith(root)) return { path: whole, reason: "outside-skill" };
    const path = whole.slice(root.length).normalize("NFC");
    if (isDocument(path)) return undefined;
    const named = leftOutByName(path);
    if (named) return named;
    const found = ignored(path);
    if (found === undefined) return undefined;
    if (!tracked.has(path)) return { path: found, reason: "ignored" };
    sorted.tracked.push(path);
    return undefined;
  }
  for (const path of paths) {
    const found = reasonFor(path);
    if (found) sorted.leftOut.set(path, found);
    else sorted.kept.push(path);
  }
  // A folder that has a tracked file is not left out as a whole, so its other files are named one by one.
  const partlyKept = new Set(sorted.tracked.map(ignored));
  for (const [whole, found] of sorted.leftOut) {
    if (found.reason === "ignored" && partlyKept.has(found.path)) found.path = whole.slice(root.length);
  }
  return sorted;
}
