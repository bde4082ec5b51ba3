import {
  copilotToolName,
  type Episode,
  excerpt,
  messagesText,
  stepsOf,
  type ToolStep,
} from "@whetstone/core";
import { z } from "zod";

import { javaScriptExpression } from "./javascript";
import { pythonExpression } from "./python";
import type { RunnerRules } from "./rules";

const text = z.string().catch("");
const inputSchema = z
  .object({ file_path: text, path: text, content: text, command: text, description: text, skill: text })
  .transform(({ file_path, path, content, ...rest }) => ({
    path: file_path || path,
    file_text: content,
    ...rest,
  }));

/** A call as waza records it, with Copilot's names for the tool and its arguments. */
const callOf = ({ name, input, result, failed }: ToolStep) => ({
  name: copilotToolName(name),
  arguments: inputSchema.safeParse(input).data ?? inputSchema.parse({}),
  result: { content: result },
  success: !failed,
});

type Event = { type: string; content?: string; [key: string]: unknown };

function eventsOf(episode: Episode): Event[] {
  return stepsOf(episode).flatMap((step, index): Event[] => {
    if (step.kind !== "tool") return [{ type: `${step.kind}.message`, content: step.text }];
    const { name, arguments: given, result, success } = callOf(step);
    const id = `call_${index}`;
    return [
      { type: "tool.execution_start", tool_call_id: id, tool_name: name, arguments: given },
      { type: "tool.execution_complete", tool_call_id: id, tool_result: result, success },
    ];
  });
}

export const wazaRules: RunnerRules = ({ language, source, negate }, { input }, episode) => {
  const output = messagesText(episode);
  const asChat = [
    { type: "user.message", content: input },
    { type: "assistant.message", content: output },
  ];
  const transcript = episode.transcript ? eventsOf(episode) : asChat;
  const variables = {
    output,
    outcome: {},
    transcript,
    tool_calls: stepsOf(episode).flatMap((step) => (step.kind === "tool" ? [callOf(step)] : [])),
    // waza counts any message with this word as an error. A tool call that failed is not one.
    errors: transcript.filter(({ content }) => content?.includes("error")),
    duration_ms: Math.round(episode.work?.durationMs ?? 0),
  };
  return {
    program:
      language === "python" ? pythonExpression(source) : javaScriptExpression(source, Object.keys(variables)),
    request: [variables],
    grade(ran) {
      if (ran.kind === "returned" && ran.value === !negate) return { score: 1, feedback: "" };
      const what = ran.kind === "threw" ? `threw ${excerpt(ran.message, 300)}` : `is ${ran.value}.`;
      return { score: 0, feedback: `The assertion (${excerpt(source, 200)}) ${what}` };
    },
  };
};
