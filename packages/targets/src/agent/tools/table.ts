import { type Case, type MockTool, mockResult } from "@whetstone/core";
import { z } from "zod";

import { hasSkill, skillText } from "../prompt";
import { bash } from "./bash";
import { edit, read, write } from "./files";
import { glob, grep } from "./search";
import { defineTool, type Tool, ToolError } from "./tool";

const loadSkill = defineTool(
  "Skill",
  "Loads one of the available skills, and gives its instructions.",
  z.object({
    skill: z.string().describe("The skill's name, as listed."),
    args: z.string().optional().describe("Arguments for the skill, if it takes any."),
  }),
  async (input, { skill, loaded }) => {
    // Agents also write the name as a slash command, or after the name of its plugin.
    const name = input.skill
      .trim()
      .replace(/^\/|^.*:/, "")
      .toLowerCase();
    if (!hasSkill(skill)) throw new ToolError("No skill is available.");
    if (name !== skill.name)
      throw new ToolError(`There is no skill named ${input.skill}. The only one is ${skill.name}.`);
    loaded.add(name);
    return skillText(skill).replaceAll("$ARGUMENTS", () => input.args ?? "");
  },
);

/** They have Claude Code's names and arguments, since skills and checks are written against those. */
const TOOLS = [read, write, edit, glob, grep, bash, loadSkill];

function mockTool(mock: MockTool): Tool {
  const { name, description, inputSchema } = mock;
  return {
    ...{ name, description },
    inputSchema: inputSchema === null ? { type: "object", properties: {} } : JSON.parse(inputSchema),
    async run(input) {
      const { text, failed } = mockResult(mock, input);
      if (failed) throw new ToolError(text);
      return text;
    },
  };
}

export function toolsFor({ tools, mocks = [] }: Case): Tool[] {
  return [...TOOLS.filter(({ name }) => tools?.includes(name) ?? true), ...mocks.map(mockTool)];
}
