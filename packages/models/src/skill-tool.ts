import type { LanguageModelV3FunctionTool } from "@ai-sdk/provider";
import { z } from "zod";

import { AttemptFailure } from "./failure";

export const SKILL_TOOL: LanguageModelV3FunctionTool = {
  type: "function",
  name: "Skill",
  description: "Loads one of the available skills.",
  inputSchema: {
    type: "object",
    properties: { skill: { type: "string", description: "The skill's name, as listed." } },
    required: ["skill"],
    additionalProperties: false,
  },
};

const inputSchema = z.object({ skill: z.string().regex(/\S/) });

/** This is not retried. Only replies that load a skill can fail this way, so retrying would lower the trigger rate. */
export function unreadableCall(reason: string | undefined): AttemptFailure {
  return new AttemptFailure({
    kind: "rejected",
    what: "made a tool call that could not be read",
    reason,
    next: "If this happens often, use a model that is better at calling tools.",
  });
}

/** The name in a call's arguments. Throws an `AttemptFailure` when there is none. */
export function skillNamedBy(input: unknown): string {
  const parsed = inputSchema.safeParse(input);
  if (!parsed.success) throw unreadableCall(JSON.stringify(input));
  return parsed.data.skill;
}

/** A model that only called some other tool has answered, and its empty text must not read as a refusal. */
export function probeText(text: string, toolsCalled: readonly (string | undefined)[]): string {
  const other = toolsCalled.find((name) => name !== SKILL_TOOL.name);
  return text.trim() === "" && other !== undefined ? `(It called the ${other} tool.)` : text;
}
