import { type CommandResult, middleCut } from "@whetstone/core";
import { z } from "zod";

import { assertScriptsRan } from "../../workspace/lacking";
import { count, defineTool, ToolError } from "./tool";

const USUAL_MS = 120_000;
const LONGEST_MS = 600_000;
const OUTPUT_CHARS = 30_000;

const STOPPED: Record<NonNullable<CommandResult["limit"]>, string> = {
  time: "The command ran out of time, and was stopped.",
  output: "The command printed too much, and was stopped.",
  memory: "The command used too much memory, and was stopped.",
};

export const bash = defineTool(
  "Bash",
  "Runs a Bash command. Each command starts in the working folder, in a new shell. There is no network.",
  z.object({
    command: z.string().min(1).describe("The command."),
    timeout: count.describe("In milliseconds. The default is 120000."),
    description: z.string().optional().describe("What the command does, in a few words."),
  }),
  async ({ command, timeout }, desk) => {
    const { workspace, signal, env } = desk;
    const timeoutMs = Math.max(1, Math.ceil(Math.min(timeout || USUAL_MS, LONGEST_MS, desk.timeLeftMs())));
    const result = await workspace.run(command, { timeoutMs, signal, env });
    assertScriptsRan(desk.sandbox, desk.skill, command, result);
    for (const program of result.missing) desk.missing.add(program);
    const output = middleCut(
      [result.stdout, result.stderr]
        .map((text) => text.trimEnd())
        .filter(Boolean)
        .join("\n"),
      OUTPUT_CHARS,
    );
    if (result.limit) throw new ToolError(`${STOPPED[result.limit]}\n${output}`.trim());
    if (result.exitCode !== 0) throw new ToolError(`Exit code ${result.exitCode}\n${output}`.trim());
    return output || "(The command printed nothing.)";
  },
);
