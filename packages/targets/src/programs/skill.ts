import { join } from "node:path";
import { yamlString } from "@whetstone/core";

import { hasSkill } from "../agent/prompt";
import { filesForAgent } from "../workspace/in-workspace";
import { bytesOf } from "../workspace/text";
import { putFile } from "./copy";
import type { Job } from "./room";

/**
 * Puts the skill in a folder of skills. Its frontmatter keeps only the name and the description, since other keys can
 * run hooks, grant tools or choose another model.
 */
export async function installSkill({ skill }: Job, skills: string): Promise<void> {
  if (!hasSkill(skill)) return;
  const { name, description, body } = skill;
  for (const file of filesForAgent(skill)) await putFile(skills, file);
  const text = `---\nname: ${yamlString(name)}\ndescription: ${yamlString(description.trim() || name)}\n---\n${body}`;
  await putFile(skills, { path: `${name}/SKILL.md`, bytes: bytesOf(text) });
}

/** What is added to a program's own system prompt. */
export function instructionsFor({ skill, testCase, agent }: Job, skills: string): string {
  const folder = join(skills, skill.name);
  // biome-ignore lint/suspicious/noTemplateCurlyInString: skills write this variable for their own folder.
  const body = skill.body.trim().replaceAll("${CLAUDE_SKILL_DIR}", folder);
  const loaded = `Follow the skill ${skill.name}, which is already loaded. Its own files are in ${folder}/ and are read-only. Paths to its references and scripts start there.\n\n<skill>\n${body}\n</skill>`;
  return [
    ...(skill.guidance === null ? [] : [`<guidance>\n${skill.guidance.trim()}\n</guidance>`]),
    ...(hasSkill(skill) && agent.load === "always" ? [loaded] : []),
    ...(testCase.context ?? []).flatMap(({ role, content }) => (role === "system" ? [content] : [])),
  ].join("\n\n");
}
