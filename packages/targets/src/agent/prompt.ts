import { type AgentContext, type Case, SKILLS_FOLDER, type Skill, WORKSPACE_ROOT } from "@whetstone/core";

const INSTRUCTIONS = `You are an agent that carries out the user's request with tools. Your working folder is ${WORKSPACE_ROOT}. There is no network.

To act, call a tool at once, without first describing your plan. Writing a call, a command or a file's text in a reply does nothing. Never guess what a file holds or what a command prints: wait for the tool's result. Go on calling tools until the work is done. A reply with no tool call ends your turn, and is what the user reads.`;

/** False in a baseline of no skill. */
export const hasSkill = ({ files }: Skill): boolean => Object.keys(files).length > 0;

/** The skill's body, after a line that says where its files are. */
export function skillText({ name, body }: Skill): string {
  const folder = `${SKILLS_FOLDER}/${name}/`;
  // biome-ignore lint/suspicious/noTemplateCurlyInString: skills write this variable for their own folder.
  const text = body.trim().replaceAll("${CLAUDE_SKILL_DIR}", `${WORKSPACE_ROOT}/${SKILLS_FOLDER}/${name}`);
  return `The skill's own files are in ${folder} and are read-only. Put that folder before each path to one of its references or scripts.\n\n<skill>\n${text}\n</skill>`;
}

function skillPart(skill: Skill, load: AgentContext["load"]): string[] {
  if (!hasSkill(skill)) return [];
  if (load === "always")
    return [`Follow the skill ${skill.name}, which is already loaded. ${skillText(skill)}`];
  return [
    `These skills are available. When one fits the request, load it with the Skill tool before you do anything else.\n\n- ${skill.name}: ${skill.description.trim()}`,
  ];
}

/** What is the same for every case comes first, where a provider can cache it. */
export function systemPrompt(skill: Skill, { context = [] }: Case, load: AgentContext["load"]): string {
  const guidance = skill.guidance === null ? [] : [`<guidance>\n${skill.guidance.trim()}\n</guidance>`];
  const own = context.flatMap(({ role, content }) => (role === "system" ? [content] : []));
  return [INSTRUCTIONS, ...guidance, ...skillPart(skill, load), ...own].join("\n\n");
}
