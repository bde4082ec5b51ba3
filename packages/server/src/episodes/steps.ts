import { excerpt, type Step, type ToolStep } from "@whetstone/core";

const SUMMARY_CHARS = 200;

/** The arguments that say best what a call is about, the best first. */
const TELLING = ["command", "file_path", "skill", "pattern", "path"];

type Argument = { name: string; text: string };

/** An agent chooses its arguments' names, so they travel as a list of texts, and never as the keys of an object. */
export type ShownStep =
  Exclude<Step, ToolStep> | (Omit<ToolStep, "input"> & { args: Argument[]; summary: string });

const textOf = (value: unknown): string => (typeof value === "string" ? value : JSON.stringify(value));

function argumentsOf({ input }: ToolStep): Argument[] {
  if (typeof input !== "object" || input === null || Array.isArray(input))
    return [{ name: "arguments", text: textOf(input) }];
  return Object.entries(input).map(([name, value]) => ({ name, text: textOf(value) }));
}

export const oneLine = (text: string): string =>
  excerpt(
    text
      .slice(0, 4 * SUMMARY_CHARS)
      .replace(/\s+/g, " ")
      .trim(),
    SUMMARY_CHARS,
  );

function summaryOf(args: readonly Argument[]): string {
  const telling = TELLING.flatMap((wanted) => args.find(({ name }) => name === wanted)?.text ?? []);
  const parts = telling.length > 0 ? telling : args.map(({ name, text }) => `${name}: ${text}`);
  return oneLine(parts.join(telling.length > 0 ? " in " : ", "));
}

export function showStep(step: Step): ShownStep {
  if (step.kind !== "tool") return step;
  const { input: _input, ...rest } = step;
  const args = argumentsOf(step);
  return { ...rest, args, summary: summaryOf(args) };
}
