import { likenessTo } from "../../cases/likeness";
import type { WorkSummary } from "../../cases/work";
import { counted } from "../../numbers";
import { excerpt, middleCut } from "../../text";
import type { Episode } from "../episode";
import { inputText, stepsOf } from "../steps";
import type { Step, Work } from "../work";

const INPUT_CHARS = 240;
const ERROR_CHARS = 300;
const RESULT_CHARS = 120;
/** Of a longer episode, the brief has this many steps from its start, and as many from its end. */
const STEPS_AT_EACH_END = 8;
/** Cut around its failure, an episode keeps as many steps, and always its first two and its last three. */
const EDGES = { first: 2, last: 3 };
const MOST_CHANGES = 10;

export const LIMIT_NAMES: Record<NonNullable<Work["limit"]>, string> = {
  turns: "its limit on turns",
  time: "its time limit",
  length: "the limit on a conversation's length",
};

function lineOf(step: Step): string {
  if (step.kind !== "tool")
    return `${step.kind === "user" ? "User" : "Agent"}: ${JSON.stringify(excerpt(step.text, RESULT_CHARS))}`;
  const call = `${step.name} ${excerpt(inputText(step), INPUT_CHARS)}`;
  if (step.failed) return `${call} -> error: ${JSON.stringify(middleCut(step.result, ERROR_CHARS))}`;
  // What a command printed often explains the next step. What a file holds is shown with the files.
  return step.name === "Bash" ? `${call} -> ${JSON.stringify(middleCut(step.result, RESULT_CHARS))}` : call;
}

function atEachEnd(steps: readonly Step[]): string[] {
  const lines = steps.map(lineOf);
  const skipped = lines.length - 2 * STEPS_AT_EACH_END;
  if (skipped > 1) lines.splice(STEPS_AT_EACH_END, skipped, `(${counted(skipped, "more step")})`);
  return lines;
}

/** Keeps the user's turns, the errors with what the agent tried next, and the calls that the feedback is most about. */
function aroundErrors(steps: readonly Step[], feedback: string): string[] {
  if (steps.length <= 2 * STEPS_AT_EACH_END + 1) return steps.map(lineOf);
  const lines = steps.map(lineOf);
  const likeness = likenessTo(lines)(feedback);
  const isError = (step: Step | undefined): boolean => step?.kind === "tool" && step.failed;
  const ranked = steps.map((step, index) => {
    const isEdge = index < EDGES.first || index >= steps.length - EDGES.last;
    // An agent that is stuck repeats one error, which must not crowd out the rest.
    const isNew = lines.indexOf(lines[index] ?? "") === index;
    const marked = step.kind === "user" || isError(step) ? 0.3 : isError(steps[index - 1]) ? 0.15 : 0;
    return { index, worth: isEdge ? 2 : isNew ? marked + (likeness[index] ?? 0) : -1 };
  });
  const kept = ranked
    .sort((a, b) => b.worth - a.worth || b.index - a.index)
    .slice(0, 2 * STEPS_AT_EACH_END)
    .map(({ index }) => index)
    .sort((a, b) => a - b);
  return kept.flatMap((index, place) => {
    const skipped = index - (kept[place - 1] ?? -1) - 1;
    return [...(skipped > 0 ? [`(${counted(skipped, "more step")})`] : []), lines[index] ?? ""];
  });
}

/** The calls, their errors and the end. The request and the final reply are left out, since they are shown beside it. */
function briefOf(lines: readonly string[], { changes, limit }: Work): string {
  const changed = changes
    .slice(0, MOST_CHANGES)
    .map(({ path, change }) => `${change} ${JSON.stringify(path)}`);
  return [
    ...(lines.length > 0 ? lines : ["It called no tool."]),
    changed.length > 0 ? `In the end it had ${changed.join(", ")}.` : "It changed no file.",
    ...(limit ? [`It was stopped at ${LIMIT_NAMES[limit]}.`] : []),
  ].join("\n");
}

function briefsOf(
  episode: Episode,
  work: Work,
  feedback: string,
): Pick<WorkSummary, "brief" | "aroundFailure"> {
  const steps = stepsOf(episode)
    .slice(1)
    .filter(({ kind }) => kind !== "assistant");
  const brief = briefOf(atEachEnd(steps), work);
  const aroundFailure = briefOf(aroundErrors(steps, feedback), work);
  return { brief, ...(aroundFailure !== brief && { aroundFailure }) };
}

export function summarizeWork(
  episode: Episode,
  work: Work,
  { score, feedback }: { score: number; feedback: string },
): WorkSummary {
  const { turns, limit, read, missing } = work;
  const { inputTokens, outputTokens } = episode.usage;
  return {
    ...{ turns, read, missing },
    tokens: inputTokens === null || outputTokens === null ? null : inputTokens + outputTokens,
    ...(limit && { limit }),
    ...(score < 1 && briefsOf(episode, work, feedback)),
  };
}
