import type { Check, CommandCheck, FileCheck, Grade } from "../../cases/check";
import { excerpt, middleCut } from "../../text";
import { CheckError, fail } from "../outcome";
import type { Observation } from "../work";
import { type Evidenced, matchesPattern, passed, type WorkSetting } from "./setting";

const MOST_NAMED = 5;
const OUTPUT_CHARS = 600;

export const NO_WORKSPACE = "The episode had no workspace, so a check on its files cannot be decided.";

function observedFiles({ observed }: WorkSetting): Extract<Observation, { kind: "files" }>["files"] {
  if (observed?.kind !== "files") throw new CheckError(NO_WORKSPACE);
  return observed.files;
}

export function gradeFile({ path, created, negate }: FileCheck, setting: WorkSetting): Evidenced {
  const paths = observedFiles(setting)
    .map((file) => file.path)
    .slice(0, MOST_NAMED);
  const none = created ? `The agent created no file that matches ${path}.` : `No file matches ${path}.`;
  if (paths.length === 0) return negate ? passed(none) : fail(none);
  const found = `${created ? "The agent created" : "The workspace has"} ${paths.join(", ")}`;
  return { ...(negate ? fail(`${found}, which must not exist.`) : passed(`${found}.`)), paths };
}

/** Grades the text of each file that matches. The best one counts, or the worst when the check forbids something. */
export async function gradeFileTexts(
  { path }: Check,
  forbids: boolean,
  gradeText: (text: string) => Promise<Grade>,
  setting: WorkSetting,
): Promise<Evidenced> {
  const files = observedFiles(setting);
  let deciding: Evidenced | undefined;
  for (const file of files) {
    const { score, feedback } =
      file.text === undefined
        ? { score: Number(forbids), feedback: "It is not text." }
        : await gradeText(file.text);
    if (deciding && (forbids ? score >= deciding.score : score <= deciding.score)) continue;
    deciding = { score, feedback: score === 1 ? "" : `In ${file.path}: ${feedback}`, paths: [file.path] };
  }
  // The part of a file that was not read could have decided the other way.
  const partial = files.find(({ cut }) => cut);
  if (partial && (deciding?.score === 1) === forbids) {
    throw new CheckError(`${partial.path} is too large for a check on its text. Check it with a command.`);
  }
  return deciding ?? fail(`No file matches ${path}.`);
}

export async function gradeCommand(check: CommandCheck, setting: WorkSetting): Promise<Evidenced> {
  const { observed } = setting;
  if (observed?.kind !== "command") throw new CheckError(NO_WORKSPACE);
  const { run, exitCode: wanted = 0, outputMatch } = check;
  const { exitCode, stdout, stderr, timedOut } = observed;
  const output = middleCut([stdout.trim(), stderr.trim()].filter(Boolean).join("\n"), OUTPUT_CHARS);
  const said = (what: string): string =>
    `The check's command (${excerpt(run.trim(), 80)}) ${what}.${output && ` It printed: ${output}`}`;
  if (timedOut) return fail(said("ran out of time"));
  if (exitCode !== wanted)
    return fail(said(`ended with exit code ${exitCode}${wanted === 0 ? "" : `, and not ${wanted}`}`));
  const matches =
    outputMatch === undefined ||
    (await matchesPattern(setting, outputMatch, [stdout, stdout.trim()])).includes(true);
  return matches ? passed(said("passed")) : fail(said(`must print text that matches /${outputMatch}/`));
}
