import { squeeze } from "../fold";
import { compareText, hashOf } from "../hash";
import type { ListedSkill } from "../model";

/** A skill's name as agents accept one: up to 64 lowercase letters, digits and hyphens. */
export function slugOf(name: string): string {
  const slug = name
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, "-")
    .slice(0, 64)
    .replace(/^-|-$/g, "");
  return slug || `skill-${hashOf(name).slice(0, 6)}`;
}

/** One rival for each name, in name order. A copy of our own skill is left out, since it would load in place of ours. */
export function distinctRivals(ourName: string, rivals: readonly ListedSkill[]): ListedSkill[] {
  const byName = new Map<string, ListedSkill>();
  for (const rival of rivals) {
    const name = slugOf(rival.name);
    if (name !== ourName && !byName.has(name)) byName.set(name, { name, description: rival.description });
  }
  return [...byName.values()].sort((a, b) => compareText(a.name, b.name));
}

/** A whole library in name order. A model can only call a name, so skills that share one are listed together under it. */
export function listedLibrary(skills: readonly ListedSkill[]): ListedSkill[] {
  const byName = new Map<string, Set<string>>();
  for (const { name, description } of skills)
    byName.set(slugOf(name), (byName.get(slugOf(name)) ?? new Set<string>()).add(description));
  return [...byName]
    .map(([name, descriptions]) => ({ name, description: [...descriptions].sort(compareText).join(" ") }))
    .sort((a, b) => compareText(a.name, b.name));
}

/** Models favour some positions in a list. The order depends only on the query, so every candidate gets the same one. */
export function inListedOrder(skills: readonly ListedSkill[], queryKey: string): ListedSkill[] {
  return skills
    .map((skill) => ({ skill, rank: hashOf(queryKey, skill.name) }))
    .sort((a, b) => compareText(a.rank, b.rank))
    .map(({ skill }) => skill);
}

export function listingPrompt(skills: readonly ListedSkill[]): string {
  return [
    "You are an AI agent with skills: instructions that you can load for particular kinds of work. When a skill fits the user's request, call the Skill tool with its name before anything else. When none fits, do not call the tool, and reply in one sentence.",
    "",
    "Your skills:",
    // One line each, so that a description cannot pose as another skill.
    ...skills.map(({ name, description }) => `- ${name}: ${squeeze(description)}`),
  ].join("\n");
}
