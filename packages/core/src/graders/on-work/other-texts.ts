import type { Check } from "../../cases/check";
import { withoutReasoning } from "../answer/reasoning";
import type { Episode } from "../episode";
import { CheckError } from "../outcome";
import { stepsOf, toolCallsOf } from "../steps";
import type { Step } from "../work";
import { NO_WORKSPACE } from "./files";
import type { WorkSetting } from "./setting";

/** All that the agent said, which is what waza grades. In a chat it is the reply. */
export function messagesText(episode: Pick<Episode, "output" | "transcript">): string {
  const said = stepsOf(episode).flatMap((step) => (step.kind === "assistant" ? step.text : []));
  return said.length > 0 ? said.join("\n") : withoutReasoning(episode.output);
}

/** A step as Claude Code streams it. The stream does not repeat what the user typed. */
function claudeLines(step: Step, index: number): object[] {
  const line = (role: string, block: object): object => ({
    type: role,
    message: { ...(role === "assistant" && { id: `msg_${index}` }), role, content: [block] },
    parent_tool_use_id: null,
  });
  if (step.kind !== "tool")
    return step.kind === "user" ? [] : [line("assistant", { type: "text", text: step.text })];
  const id = `toolu_${index}`;
  return [
    line("assistant", { type: "tool_use", id, name: step.name, input: step.input }),
    line("user", { tool_use_id: id, type: "tool_result", content: step.result, is_error: step.failed }),
  ];
}

const asLines = (values: readonly object[]): string =>
  values.map((value) => JSON.stringify(value)).join("\n");

/** The text that a check reads when it names neither the reply nor a file. */
export function otherText(
  on: Exclude<Check["on"], "messages" | undefined>,
  { episode }: WorkSetting,
): string {
  if (!episode?.work) throw new CheckError(NO_WORKSPACE);
  switch (on) {
    case "transcript":
      return asLines(stepsOf(episode));
    case "claude-trace":
      return asLines([...stepsOf(episode).flatMap(claudeLines), { type: "result", result: episode.output }]);
    case "mock-calls":
      return asLines(
        toolCallsOf(episode)
          .filter(({ name }) => name.startsWith("mcp__"))
          .map(({ name, input, result, failed }) => ({
            tool: name,
            input,
            output: result,
            verdict: failed ? "error" : "ok",
          })),
      );
    case "created-paths":
      return episode.work.changes
        .flatMap(({ path, change }) => (change === "created" ? path : []))
        .join("\n");
  }
}
