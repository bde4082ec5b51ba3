import { readFileSync } from "node:fs";
import { posix } from "node:path";

import { excerpt, LIMITS } from "@whetstone/core";
import { type FileLink, missingLinks, pathWithin } from "@whetstone/formats";

import type { Site } from "../discover/site";
import type { Problem } from "../repository";

const MOST_OF_SKILL_FILE = 20;

/** The links in these are written for the place where a copy will go. */
const TEMPLATE = /(?:^|\/)assets\/|template|example/i;

function textOf(file: string): string {
  try {
    return readFileSync(file, "utf8").replace(/\r\n?/g, "\n");
  } catch {
    // A reference that cannot be opened has no links to check.
    return "";
  }
}

/** Checks the links of a SKILL.md, and those of the skill's Markdown files that it leads to. */
export function lintLinks(site: Site, skillFile: string, skillText: string): Problem[] {
  const skill = posix.dirname(skillFile);
  const files = new Set([skillFile]);
  const problems: Problem[] = [];
  for (const file of files) {
    const folder = posix.dirname(site.disk.entryAt(file)?.real ?? file);
    function exists(path: string): boolean {
      // What lies outside the repository differs from one machine to the next.
      if (pathWithin(site.reach, posix.join(folder, path, ".")) === null) return true;
      // An agent may also start from the skill's folder, or from the top of the repository.
      const starts = [folder, skill, site.reach];
      const entry = starts.map((start) => site.disk.entryAt(posix.join(start, path))).find(Boolean);
      const inner =
        entry && !entry.isFolder && entry.size <= LIMITS.skillBytes && pathWithin(skill, entry.real);
      if (inner && /\.md$/i.test(inner) && !TEMPLATE.test(inner)) files.add(entry.real);
      return Boolean(entry);
    }
    const isOwn = (path: string): boolean =>
      file === skillFile && pathWithin(skill, posix.join(skill, path)) !== null;
    const missing: FileLink[] = [];
    // A file gets one warning at most, since a skill that was moved may have hundreds of broken links to its old neighbours.
    const most = file === skillFile ? MOST_OF_SKILL_FILE : 1;
    for (const link of missingLinks(file === skillFile ? skillText : textOf(file), exists)) {
      if (isOwn(link.path) || missing.every(({ path }) => isOwn(path))) missing.push(link);
      if (missing.length === most) break;
    }
    for (const { path, line } of missing) {
      const message = `It links to “${excerpt(path, 120)}”, which does not exist. Add the file, or correct the link.`;
      problems.push(site.problem(isOwn(path) ? "error" : "warning", "missing-link", file, message, line));
    }
  }
  return problems;
}
