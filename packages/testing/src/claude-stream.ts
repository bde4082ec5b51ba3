/** What the stand-in prints, in the shapes of Claude Code 2.1.358. */
export type ClaudeAnswer = {
  text?: string;
  /** One call of the `Skill` tool for each name. */
  load?: string[];
  /** The reply to `--json-schema`. */
  structured?: unknown;
  /** An API error. `name` is Claude Code's own, such as `authentication_failed`. */
  error?: { name?: string; status?: number; message?: string };
  /** The skills of the init message, when they are not the stubs. */
  listed?: string[];
  /** More lines, printed after the init message. */
  events?: unknown[];
};

export type ClaudeOutput = { stdout?: string; stderr?: string; exitCode?: number };

const USAGE = {
  input_tokens: 11,
  cache_creation_input_tokens: 20,
  cache_read_input_tokens: 100,
  output_tokens: 7,
};

export function claudeStream(model: string, stubs: string[], answer: ClaudeAnswer): ClaudeOutput {
  const { text = "", load = [], structured, error, listed = stubs, events = [] } = answer;
  const blocks = [
    ...(text === "" ? [] : [{ type: "text", text }]),
    ...load.map((skill) => ({ type: "tool_use", name: "Skill", input: { skill } })),
    ...(structured === undefined ? [] : [{ type: "tool_use", name: "StructuredOutput", input: structured }]),
  ];
  const lines = [
    { type: "system", subtype: "init", model, skills: listed },
    ...events,
    ...blocks.map((block) => ({ type: "assistant", message: { model, content: [block] } })),
    ...ending(answer),
  ];
  return {
    stdout: lines.map((line) => `${JSON.stringify(line)}\n`).join(""),
    exitCode: error || load.length > 0 ? 1 : 0,
  };
}

function ending({ text = "", load = [], structured, error }: ClaudeAnswer): unknown[] {
  const result = { type: "result", subtype: "success", is_error: false, num_turns: 1, usage: USAGE };
  if (error) {
    const { name = "unknown", status = null, message = "API Error" } = error;
    const content = [{ type: "text", text: message }];
    return [
      { type: "assistant", error: name, message: { model: "<synthetic>", content } },
      { ...result, is_error: true, api_error_status: status, result: message },
    ];
  }
  if (load.length > 0) {
    const errors = ["Reached maximum number of turns (1)"];
    return [{ ...result, subtype: "error_max_turns", is_error: true, num_turns: 2, errors }];
  }
  return [{ ...result, result: JSON.stringify(structured) ?? text, structured_output: structured }];
}
