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

/** The calls, their errors and the end. The request and the final reply are left out, since they are shown beside it. */
function briefOf(episode: Episode, { changes, limit }: Work): string {
  const steps = stepsOf(episode).slice(1);
  const lines = steps.filter(({ kind }) => kind !== "assistant").map(lineOf);
  const skipped = lines.length - 2 * STEPS_AT_EACH_END;
  if (skipped > 1) lines.splice(STEPS_AT_EACH_END, skipped, `(${counted(skipped, "more step")})`);
  const changed = changes
    .slice(0, MOST_CHANGES)
    .map(({ path, change }) => `${change} ${JSON.stringify(path)}`);
  return [
    ...(lines.length > 0 ? lines : ["It called no tool."]),
    changed.length > 0 ? `In the end it had ${changed.join(", ")}.` : "It changed no file.",
    ...(limit ? [`It was stopped at ${LIMIT_NAMES[limit]}.`] : []),
  ].join("\n");
}

export function summarizeWork(episode: Episode, work: Work, failed: boolean): WorkSummary {
  const { turns, limit, read, missing } = work;
  const { inputTokens, outputTokens } = episode.usage;
  return {
    ...{ turns, read, missing },
    tokens: inputTokens === null || outputTokens === null ? null : inputTokens + outputTokens,
    ...(limit && { limit }),
    ...(failed && { brief: briefOf(episode, work) }),
  };
}
