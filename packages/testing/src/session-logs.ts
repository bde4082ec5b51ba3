// Lines in the shape of those that Claude Code and Codex write in their session logs, with only the keys that matter.

const TIME = "2026-03-02T09:00:00.000Z";

const ofClaude = (type: string, content: unknown, more: object = {}): object => ({
  ...{ isSidechain: false, promptId: "turn", type, message: { role: type, content } },
  ...{ timestamp: TIME, sessionId: "session", ...more },
});

export const claudeLog = {
  user: (content: unknown, more?: object): object => ofClaude("user", content, more),
  answer: (text: string): object => ofClaude("assistant", [{ type: "text", text }]),
  loads: (skill: string, more?: object): object =>
    ofClaude("user", [{ type: "tool_result", content: `Launching skill: ${skill}` }], {
      toolUseResult: { success: true, commandName: skill },
      ...more,
    }),
  toolResult: (content: string): object =>
    ofClaude("user", [{ type: "tool_result", content }], { toolUseResult: {} }),
  slash: (skill: string, rest: string): object[] => [
    ofClaude(
      "user",
      `<command-message>${skill}</command-message>\n<command-name>/${skill}</command-name>\n<command-args>${rest}</command-args>`,
    ),
    ofClaude(
      "user",
      [{ type: "text", text: `Base directory for this skill: skills/${skill}\n\nIts text.` }],
      { isMeta: true },
    ),
  ],
};

const ofCodex = (payload: object): object => ({ timestamp: TIME, type: "response_item", payload });

export const codexLog = {
  user: (text: string): object =>
    ofCodex({ type: "message", role: "user", content: [{ type: "input_text", text }] }),
  answer: (text: string): object =>
    ofCodex({ type: "message", role: "assistant", content: [{ type: "output_text", text }] }),
  runs: (cmd: string, output = "Done."): object[] => [
    ofCodex({
      type: "function_call",
      name: "exec_command",
      arguments: JSON.stringify({ cmd }),
      call_id: "call",
    }),
    ofCodex({ type: "function_call_output", call_id: "call", output }),
  ],
};

/** A text is written as it is, so that a test can break a line. */
export const logOf = (...lines: (object | object[] | string)[]): string =>
  lines
    .flat()
    .map((line) => `${typeof line === "string" ? line : JSON.stringify(line)}\n`)
    .join("");
