export { GUIDANCE_FILE, SKILL_FILE } from "@whetstone/core/file-names";

/** What `pull` leaves in a folder, to know later what it wrote there. */
export const RECORD_FILE = ".whetstone.json";

/** What `pull --all` leaves in a folder of skills, in place of a record in each. */
export const LOCK_FILE = "whetstone.lock";

export const PACKAGE_LIMITS = {
  what: "The package",
  maxBytes: 25 * 1024 * 1024,
  maxFiles: 1000,
  advice: "Remove the files that the skill does not need.",
};

/** The most paths that are listed, counting files that are left out. It bounds the time spent on a huge folder or zip. */
export const MOST_LISTED = 200_000;

export const BACKUP = /\.bak(\.\d+)?$/i;

const CLUTTER = [
  /^(\.git|\.hg|\.svn|__MACOSX|node_modules|__pycache__|\.venv)$/i,
  /^(\.DS_Store|Icon\r|Thumbs\.db|desktop\.ini|\._.*|.*:Zone\.Identifier)$/i,
  // Journals, backups and records that a run, `--write` and `pull` leave behind.
  /^(SKILL(\.guidance)?\.md\.bak(\.\d+)?|\.whetstone\.(json|lock)|whetstone-journal\.jsonl)$/i,
];

/** The start of a path that is no part of a skill, such as its ".git" folder, or else undefined. */
export function clutterIn(path: string): string | undefined {
  const parts = path.split("/");
  const at = parts.findIndex((part) => CLUTTER.some((rule) => rule.test(part)));
  return at < 0 ? undefined : parts.slice(0, at + 1).join("/");
}
