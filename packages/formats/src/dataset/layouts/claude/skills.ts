import { type Check, escapePattern, textsMatching } from "@whetstone/core";

import type { Plugin } from "../../around/plugin";
import { quote } from "../../warnings";
import type { PlainCheck, Unsupported } from "../suite-case";

/** The plugin's skills that a pattern on the Skill tool's input picks out, by either form of their names. */
function skillsMatching(pattern: string, { name, skills }: Plugin, withPrefix: boolean): string[] {
  const inputs = skills.map((skill) => JSON.stringify({ skill: withPrefix ? `${name}:${skill}` : skill }));
  return (textsMatching(pattern, inputs) ?? []).flatMap((input) => skills[inputs.indexOf(input)] ?? []);
}

/** Our agent calls a skill by its bare name, so a pattern that insists on the plugin's prefix is replaced. */
export function withBareSkill(check: PlainCheck | Unsupported, plugin: Plugin): PlainCheck | Unsupported {
  if ("unsupported" in check || check.grader !== "tool" || check.tool !== "Skill" || !check.inputMatch)
    return check;
  const named = skillsMatching(check.inputMatch, plugin, true);
  if (named.length === 0 || skillsMatching(check.inputMatch, plugin, false).length > 0) return check;
  return { ...check, inputMatch: `"skill":"(?:[^"]*:)?(?:${named.map(escapePattern).join("|")})"` };
}

/** What a case says of the skill that it is for. That skill is in every one of these groups. */
export function skillsNamed(
  folder: string,
  prompt: string,
  checks: readonly (Check | PlainCheck | Unsupported)[],
  plugin: Plugin,
): string[][] {
  const { skills } = plugin;
  const called = checks.flatMap((check) =>
    "grader" in check &&
    check.grader === "tool" &&
    check.tool === "Skill" &&
    check.inputMatch &&
    check.min > 0
      ? [skillsMatching(check.inputMatch, plugin, false)]
      : [],
  );
  const [, command] = /^\/(?:[\w-]+:)?([\w-]+)/.exec(prompt) ?? [];
  const named = [command, ...folder.split("/").slice(0, -2)].map((word) =>
    skills.filter((skill) => skill === word),
  );
  return [...called, ...named].filter((group) => group.length > 0);
}

/** A plugin's suite covers all of its skills, and a run has only one. This says so of a case that is for another. */
export function forOtherSkill(
  folder: string,
  prompt: string,
  checks: (PlainCheck | Unsupported)[],
  plugin: Plugin,
): string[] {
  const { tested } = plugin;
  if (tested === undefined) return [];
  const other = skillsNamed(folder, prompt, checks, plugin).find((group) => !group.includes(tested))?.[0];
  return other === undefined ? [] : [`It tests another skill of the plugin, ${quote(other)}.`];
}
