import { readFileSync } from "node:fs";
import { join } from "node:path";
import { groupBy } from "@whetstone/core";

import { SKILL_FILE } from "@whetstone/formats/package";

import type { FoundSkill, Repository } from "../repository";

/** The share of their lines that two skills must have in common to be one, as with Git's own renames. */
const ALIKE = 0.5;

function linesOf({ root }: Repository, { path, description }: FoundSkill): Set<string> {
  if (description === null) return new Set();
  try {
    const lines = readFileSync(join(root, path, SKILL_FILE), "utf8")
      .split("\n")
      .map((line) => line.trim());
    return new Set(lines.filter((line) => /[\p{L}\p{N}]/u.test(line) && !line.startsWith("name:")));
  } catch {
    return new Set();
  }
}

const KEYS: ((skill: FoundSkill) => string)[] = [
  ({ name, path }) => `${name}\n${path}`,
  ({ name }) => name,
  ({ path }) => path,
  ({ description }) => description ?? "",
];

/** Each of today's skills with its version at the base: by its name, its path, its description, or else its text. */
export function matchSkills(today: Repository, base: Repository): Map<FoundSkill, FoundSkill> {
  const matches = new Map<FoundSkill, FoundSkill>();
  const left = new Set(base.skills);
  const unmatched = (): FoundSkill[] => today.skills.filter((skill) => !matches.has(skill));
  function match(skill: FoundSkill, before: FoundSkill | undefined): void {
    if (before && !matches.has(skill) && left.delete(before)) matches.set(skill, before);
  }
  for (const keyOf of KEYS) {
    const groups = groupBy(left, keyOf);
    for (const skill of unmatched()) if (keyOf(skill) !== "") match(skill, groups.get(keyOf(skill))?.shift());
  }
  const olds = [...left].map((before) => ({ before, lines: linesOf(base, before) }));
  const pairs = (olds.length > 0 ? unmatched() : []).flatMap((skill) => {
    const own = [...linesOf(today, skill)];
    return olds.flatMap(({ before, lines }) => {
      const share = own.filter((line) => lines.has(line)).length / Math.max(own.length, lines.size);
      return share >= ALIKE ? { skill, before, share } : [];
    });
  });
  for (const { skill, before } of pairs.sort((a, b) => b.share - a.share)) match(skill, before);
  return matches;
}
