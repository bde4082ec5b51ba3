import { middleCut, PathError, storable, type ToolCall, type ToolStep } from "@whetstone/core";

import { type Desk, type Tool, ToolError } from "./tools/tool";

/** The arguments as an object, or else their text. */
function inputOf({ input }: ToolCall): unknown {
  try {
    const parsed: unknown = JSON.parse(input.trim() || "{}");
    return typeof parsed === "object" && parsed !== null && !Array.isArray(parsed) ? parsed : input;
  } catch {
    return input;
  }
}

function run(name: string, input: unknown, tools: readonly Tool[], desk: Desk): Promise<string> {
  const tool = tools.find((each) => each.name === name);
  const names = `The tools are ${tools.map((each) => each.name).join(", ")}.`;
  if (name === "")
    throw new ToolError(
      `The tool call could not be read, so nothing was done. Make it again, as a tool call with valid JSON. ${names}`,
    );
  if (!tool) throw new ToolError(`There is no tool named ${name}. ${names}`);
  if (typeof input === "string")
    throw new ToolError("The arguments are not a valid JSON object. Make the call again.");
  if (desk.timeLeftMs() <= 0) throw new ToolError("The time is up, so this was not run.");
  return tool.run(input, desk);
}

/** A note on a cut takes this much of the room. */
const NOTE_BYTES = 100;

/** Makes a call, and cuts its result to `mostBytes`. Whatever the agent got wrong comes back to it as a failed step. */
export async function useTool(
  call: ToolCall,
  tools: readonly Tool[],
  desk: Desk,
  mostBytes: number,
): Promise<ToolStep> {
  const input = inputOf(call);
  const step = (text: string, failed: boolean): ToolStep => {
    const share = Math.max(NOTE_BYTES, mostBytes - NOTE_BYTES) / Buffer.byteLength(text);
    // A skill is loaded whole, as it is when it comes in the system prompt.
    const result =
      share >= 1 || call.name === "Skill" ? text : middleCut(text, Math.floor(text.length * share));
    return { kind: "tool", name: call.name, input, result: storable(result), failed };
  };
  try {
    return step(await run(call.name, input, tools, desk), false);
  } catch (error) {
    if (error instanceof ToolError || error instanceof PathError) return step(error.message, true);
    throw error;
  }
}
