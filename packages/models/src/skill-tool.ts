import type { LanguageModelV3FunctionTool } from "@ai-sdk/provider";
import { z } from "zod";

import { AttemptFailure, type Failure } from "./failure";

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

const TOOLS = /\btools?(?![ _]call)\b|tool_choice|function[ _]call/i;
const REFUSAL =
  /unsupported|not (\w+ )?(support|enabled|allowed|permitted)|n't support|requires --|no endpoints|unrecognized|unknown (field|param)/i;
/** How servers that validate with Pydantic point at a field. */
const TOOLS_FIELD = /^\{\s*"detail".{0,80}"loc":\s*\["body",\s*"tool(s|_choice)"/;

/** Makes a probe's failure fatal when its cause is the tool, as every other probe would fail too. */
export function asProbeFailure(failure: Failure): Failure {
  const { status, reason = "" } = failure;
  // Some servers go on to quote the request, and a case's own words must not stop a run.
  const opening = reason.slice(0, 300).split(/[{[]/)[0] ?? "";
  const refused = (TOOLS.test(opening) && REFUSAL.test(opening)) || TOOLS_FIELD.test(reason);
  if (status === undefined || !refused) return failure;
  return {
    kind: "fatal",
    what: `does not take tools for this model (HTTP ${status})`,
    reason,
    next: "Measuring triggers needs them. Turn on the server's tool calling, or use another model.",
  };
}
