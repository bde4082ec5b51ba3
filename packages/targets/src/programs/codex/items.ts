import type { MockTool, ToolStep } from "@whetstone/core";
import { z } from "zod";

import { hasSkill } from "../../agent/prompt";
import { filesRead } from "../../workspace/files-read";
import { parseJson } from "../json-lines";
import type { Session } from "../session";

const texts = z.union([
  z.string(),
  z
    .array(z.object({ text: z.string().default("") }))
    .transform((parts) => parts.map(({ text }) => text).join("\n")),
]);

const changeSchema = z.object({ path: z.string(), kind: z.object({ type: z.string() }), diff: z.string() });

/** What Codex reports of its work, and of the calls that its model made. Each kind of item has a few of these fields. */
export const itemSchema = z.object({
  type: z.string(),
  id: z.string().catch(""),
  status: z.string().catch(""),
  text: z.string().catch(""),
  command: z.string().catch(""),
  aggregatedOutput: z.string().catch(""),
  exitCode: z.number().catch(0),
  changes: z.array(changeSchema).catch([]),
  path: z.string().catch(""),
  tool: z.string().catch(""),
  arguments: z.unknown().optional(),
  contentItems: texts.catch(""),
  call_id: z.string().catch(""),
  name: z.string().catch(""),
  input: z.string().catch(""),
  output: texts.catch(""),
});

type Item = z.output<typeof itemSchema>;
type Call = [name: string, input: unknown];

/** Codex keeps names that start with `mcp__` for real servers. */
export const offeredName = ({ name }: MockTool): string => name.replace(/^mcp__/, "");

/** Tools that only wait, or that hold other calls, which are reported by themselves. */
const PLUMBING = /^(exec|wait|write_stdin|tool_search|sleep)$/;

const SHELL_PART = /'([^']*)'|"((?:[^"\\]|\\.)*)"|\\(.)|([^'"\\])/gs;

/** The command as the model wrote it, without the shell and the quotes that Codex puts around it. */
function commandOf(line: string): string {
  const quoted = /^\S*sh -l?c (.*)$/s.exec(line)?.[1];
  if (quoted === undefined) return line;
  const parts = Array.from(
    quoted.matchAll(SHELL_PART),
    ([, single, double, escaped, plain]) =>
      single ?? double?.replace(/\\(["\\$`])/g, "$1") ?? escaped ?? plain,
  );
  return parts.join("");
}

function callOfChange({ path, kind, diff }: z.output<typeof changeSchema>): Call {
  if (kind.type === "add") return ["Write", { file_path: path, content: diff }];
  if (kind.type === "delete") return ["Edit", { file_path: path, old_string: diff, new_string: "" }];
  const side = (marks: string): string =>
    diff
      .split("\n")
      .flatMap((line) => (line !== "" && marks.includes(line.charAt(0)) ? [line.slice(1)] : []))
      .join("\n");
  return ["Edit", { file_path: path, old_string: side(" -"), new_string: side(" +") }];
}

/** Writes down Codex's work under the names of Claude Code's tools, which checks are written against. */
export class Items {
  readonly #session: Session;
  readonly #steps = new Map<string, ToolStep[]>();
  readonly #rawCalls = new Map<string, Item>();

  constructor(session: Session) {
    this.#session = session;
  }

  #callsOf(item: Item): Call[] {
    if (item.type === "commandExecution") return [["Bash", { command: commandOf(item.command) }]];
    if (item.type === "fileChange") return item.changes.map(callOfChange);
    if (item.type === "imageView") return [["Read", { file_path: item.path }]];
    if (item.type !== "dynamicToolCall") return [];
    const mock = this.#session.job.testCase.mocks?.find((each) => offeredName(each) === item.tool);
    return [[mock?.name ?? item.tool, item.arguments]];
  }

  started(item: Item): ToolStep[] {
    const steps =
      this.#steps.get(item.id) ?? this.#callsOf(item).map(([name, input]) => this.#session.call(name, input));
    this.#steps.set(item.id, steps);
    return steps;
  }

  completed(item: Item): void {
    if (item.type === "agentMessage") this.#session.say("assistant", item.text);
    const failed = ["failed", "declined"].includes(item.status) || item.exitCode !== 0;
    const patched = item.type === "fileChange" ? `The patch ${failed ? "failed" : "was applied"}.` : "";
    const exit = item.exitCode === 0 ? "" : `Exit code ${item.exitCode}\n`;
    for (const step of this.started(item)) {
      this.#session.answer(step, exit + item.aggregatedOutput + item.contentItems + patched, failed);
      this.#noteLoading(step);
    }
  }

  /** Codex has no tool that loads a skill. It reads SKILL.md, and checks on loading get a `Skill` call for that. */
  #noteLoading(step: ToolStep): void {
    const { loaded, job } = this.#session;
    const { skill } = job;
    if (!hasSkill(skill) || loaded.has(skill.name) || !filesRead(skill, [step]).includes("SKILL.md")) return;
    loaded.add(skill.name);
    this.#session.answer(this.#session.call("Skill", { skill: skill.name }), "Codex read SKILL.md.", false);
  }

  /** A call that Codex refused or could not read shows only in the model's own conversation. */
  raw(item: Item): void {
    if (item.type.endsWith("_call")) this.#rawCalls.set(item.call_id, item);
    const call = item.type.endsWith("_call_output") && this.#rawCalls.get(item.call_id);
    if (!call || this.#steps.has(call.call_id) || PLUMBING.test(call.name)) return;
    const input = parseJson(String(call.arguments)) ?? call.arguments;
    const known: Record<string, Call> = {
      apply_patch: ["Edit", { patch: call.input }],
      exec_command: ["Bash", { command: Object(input).cmd }],
    };
    const [name, shown] = Object.hasOwn(known, call.name) ? (known[call.name] as Call) : [call.name, input];
    const failed = name !== call.name || /^unsupported|^failed/.test(item.output);
    this.#session.answer(this.#session.call(name, shown), item.output, failed);
  }
}
