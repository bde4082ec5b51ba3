import type { Case } from "../../cases/case";
import { middleCut } from "../../text";
import type { Episode } from "../episode";
import { LIMIT_NAMES } from "../on-work/summary";
import { inputText, stepsOf } from "../steps";
import type { Step, Work } from "../work";

/** The most characters of steps that the judge is shown, and likewise of files. */
const PART_CHARS = 60_000;
const MOST_FILES = 200;

/** The most bytes that an agent's work adds to the judge's prompt. Quoting and the keys can double the text. */
export const JUDGED_WORK_BYTES = 4 * PART_CHARS;

/** An agent's work, as the judge is shown it. */
export type JudgedWork = {
  steps: Record<string, unknown>[];
  files: { path: string; change: string; content?: string }[];
  stopped_at?: string;
};

/** The length to which the longest texts must be cut, for all of them to fit. */
function fairLength(texts: readonly string[]): number {
  const lengths = texts.map(({ length }) => length).sort((a, b) => a - b);
  let room = PART_CHARS;
  for (const [index, length] of lengths.entries()) {
    const share = Math.floor(room / (lengths.length - index));
    if (length > share) return share;
    room -= length;
  }
  return Number.POSITIVE_INFINITY;
}

/** The judge must not see the skill, or it would grade by the skill's own word, and know which version it has. */
const showsSkill = (step: Step): boolean =>
  step.kind === "tool" &&
  !step.failed &&
  (step.name === "Skill" || (step.name !== "Bash" && inputText(step).includes(".skills/")));

function shownSteps(episode: Episode): JudgedWork["steps"] {
  const all = stepsOf(episode);
  const steps = all.slice(all[0]?.kind === "user" ? 1 : 0, all.at(-1)?.kind === "assistant" ? -1 : undefined);
  const resultOf = (step: Step & { result: string }): string =>
    showsSkill(step) ? "(the skill's own text, left out)" : step.result;
  const most = fairLength(
    steps.flatMap((step) => (step.kind === "tool" ? [inputText(step), resultOf(step)] : step.text)),
  );
  return steps.map((step) => {
    if (step.kind !== "tool")
      return { [step.kind === "user" ? "user" : "agent"]: middleCut(step.text, most) };
    const input = inputText(step).length <= most ? step.input : middleCut(inputText(step), most);
    return { tool: step.name, input, [step.failed ? "error" : "result"]: middleCut(resultOf(step), most) };
  });
}

function shownFiles({ checks = [] }: Case, { changes, observations }: Work): JudgedWork["files"] {
  const changed = new Map(changes.map((each) => [each.path, each.change]));
  // A file that an expectation names comes first, and is shown even when the agent left it alone.
  const named = observations.flatMap((observed, index) =>
    observed?.kind === "files" && checks[index]?.grader === "judge" ? observed.files : [],
  );
  const texts = new Map([...named.map(({ path, text }) => [path, text] as const)]);
  for (const { path, after } of changes) if (!texts.has(path)) texts.set(path, after);
  const files = [...texts].slice(0, MOST_FILES);
  const most = fairLength(files.map(([, text]) => text ?? ""));
  return files.map(([path, text]) => {
    const change = changed.get(path) ?? "unchanged";
    if (change === "deleted") return { path, change };
    return {
      path,
      change,
      content: text === undefined ? "(not text, or too large to show)" : middleCut(text, most),
    };
  });
}

export function judgedWork(testCase: Case, episode: Episode): JudgedWork | undefined {
  const { work } = episode;
  if (!work) return undefined;
  return {
    steps: shownSteps(episode),
    files: shownFiles(testCase, work),
    ...(work.limit && { stopped_at: LIMIT_NAMES[work.limit] }),
  };
}
