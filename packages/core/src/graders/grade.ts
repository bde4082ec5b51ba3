import type { Check, CheckResult, Grade, JudgeDecision } from "../cases/check";
import { nameOfCheck } from "../cases/demands";
import { counts, weightedMean } from "../cases/weights";
import { excerpt } from "../text";
import { placeInReply, spansOutsideReasoning } from "./answer/reasoning";
import { textOf } from "./answer/spans";
import { gradeChoice } from "./choice";
import { gradeContains } from "./contains";
import { gradeExact } from "./exact";
import { gradeJson } from "./json";
import { gradeJudge } from "./judge/expectations";
import { gradeLabel } from "./label";
import { gradeNumber } from "./number";
import { gradeObject } from "./object";
import { gradeCalls } from "./on-work/calls";
import { gradeCommand, gradeFile, gradeFileTexts } from "./on-work/files";
import { messagesText, otherText } from "./on-work/other-texts";
import type { Evidenced, WorkSetting } from "./on-work/setting";
import { gradeLoaded, gradeOrder, gradeTool, gradeUsage } from "./on-work/tools";
import { CheckError, CUT_OFF, fail, PASS } from "./outcome";
import { gradeRegex } from "./regex";
import { gradeTerms } from "./terms";
import { ruleRunner } from "./timed/runner";

const EVIDENCE_CHARS = 1000;

/** What a grader may need to know beside the reply. */
type Setting = WorkSetting & {
  /** All the labels of the case's dataset. */
  labels: readonly string[];
  /** The case's input. */
  question: string;
  /** Whether the reply was cut off at the token limit. */
  truncated: boolean;
  decisions: readonly JudgeDecision[];
  runCode(check: CheckOf["code"]): Promise<Grade>;
  /** False for a check that this run shows, but leaves out of the score. */
  isScored(check: Check): boolean;
};

type Name = Check["grader"];
type CheckOf = { [Key in Name]: Extract<Check, { grader: Key }> };
type Graders = {
  [Key in Name]: (check: CheckOf[Key], answer: string, setting: Setting) => Evidenced | Promise<Evidenced>;
};

const GRADERS: Graders = {
  terms: (check, answer, { truncated, question }) => gradeTerms(check, answer, truncated, question),
  label: (check, answer, { labels }) => gradeLabel(check, answer, labels),
  exact: gradeExact,
  number: (check, answer, { question }) => gradeNumber(check, answer, question),
  choice: (check, answer, { question }) => gradeChoice(check, answer, question),
  object: gradeObject,
  contains: gradeContains,
  regex: (check, answer, { runRule }) => gradeRegex(check, answer, runRule),
  json: (check, answer, { runRule }) => gradeJson(check, answer, runRule),
  judge: (check, _answer, { decisions }) => gradeJudge(check, decisions),
  file: (check, _answer, setting) => gradeFile(check, setting),
  tool: (check, _answer, setting) => gradeTool(check, setting),
  order: (check, _answer, setting) => gradeOrder(check, setting),
  calls: (check, _answer, setting) => gradeCalls(check, setting),
  loaded: (check, _answer, setting) => gradeLoaded(check, setting),
  command: (check, _answer, setting) => gradeCommand(check, setting),
  code: (check, _answer, { runCode }) => runCode(check),
  usage: (check, _answer, setting) => gradeUsage(check, setting),
};

const run = <Key extends Name>(
  name: Key,
  check: CheckOf[Key],
  text: string,
  setting: Setting,
): Evidenced | Promise<Evidenced> => GRADERS[name](check, text, setting);

/** Grades the reply, or the files or the transcript that the check names in its place. */
async function gradeOne(check: Check, answer: string, setting: Setting): Promise<Evidenced> {
  const forbids = "negate" in check && check.negate === true;
  const { episode } = setting;
  const on = check.on === "messages" ? undefined : check.on;
  const readsOther = (check.path ?? on) !== undefined && check.grader !== "file" && check.grader !== "judge";
  if (!readsOther) {
    const said = check.on === "messages" && episode?.work ? messagesText(episode) : null;
    const { taken, ...whole } = await run(check.grader, check, said ?? answer, setting);
    const graded = said === null && taken ? { ...whole, taken } : whole;
    const readsReply = check.grader !== "file" && check.grader !== "loaded";
    return setting.truncated && graded.score === 1 && forbids && readsReply ? fail(CUT_OFF) : graded;
  }
  const gradeText = async (text: string): Promise<Grade> => {
    // An empty reply proves nothing, but an empty file really holds nothing that is forbidden.
    if (forbids && text.trim() === "") return PASS;
    const { score, feedback } = await run(check.grader, check, text, { ...setting, truncated: false });
    return { score, feedback: feedback.replace(/\bThe answer\b/g, "It") };
  };
  return on ? gradeText(otherText(on, setting)) : gradeFileTexts(check, forbids, gradeText, setting);
}

function resultsOf(check: Check, graded: Evidenced, { decisions, isScored }: Setting): CheckResult[] {
  const { score, feedback, found, steps = [], paths = [] } = graded;
  const result = (name: string, passed: boolean, evidence = ""): CheckResult => ({
    ...{ name, passed },
    ...(evidence !== "" && { evidence: excerpt(evidence, EVIDENCE_CHARS) }),
    ...(steps.length > 0 && { steps }),
    ...(paths.length > 0 && { paths }),
    ...(!isScored(check) && { unscored: true }),
  });
  if (check.grader !== "judge")
    return [result(nameOfCheck(check), graded.passed ?? score === 1, feedback || found)];
  const own = decisions.filter(({ expectation }) => check.expectations.includes(expectation));
  return own.map(({ expectation, passed, evidence }) =>
    result((own.length === 1 && check.name) || expectation, passed, evidence),
  );
}

function noSandbox(): never {
  throw new CheckError("A check that is written as code needs a sandbox, and this run has none.");
}

/** The weighted mean of a case's checks, on the reply without its reasoning. Throws a `CheckError`. */
export async function grade(
  checks: readonly Check[],
  reply: string,
  labels: readonly string[],
  given: Partial<Omit<Setting, "labels" | "observed">> = {},
): Promise<Grade & { checks?: CheckResult[] }> {
  const { question = "", truncated = false, decisions = [], runRule = ruleRunner() } = given;
  const { episode, skillName = "", runCode = noSandbox, isScored = () => true } = given;
  const shared = { labels, question, truncated, decisions, runRule, episode, skillName, runCode, isScored };
  const kept = spansOutsideReasoning(reply);
  const answer = kept.map((span) => textOf(reply, span)).join("");
  const scored: Check[] = [];
  const grades: Grade[] = [];
  const results: CheckResult[] = [];
  // The score says all that there is to say of a single check on a reply.
  const listsChecks = checks.length > 1 || episode?.work !== undefined;
  for (const [index, check] of checks.entries()) {
    if (!counts(check)) continue;
    const setting = { ...shared, observed: episode?.work?.observations[index] ?? null };
    const graded = await gradeOne(check, answer, setting);
    if (listsChecks) results.push(...resultsOf(check, graded, setting));
    if (!isScored(check)) continue;
    scored.push(check);
    grades.push(graded);
  }
  // If no check identifies the answer in a reply with reasoning, the answer is all the text outside the reasoning.
  const rest = answer.length < reply.length ? { start: 0, end: answer.trimEnd().length } : undefined;
  const taken = grades.find((graded) => graded.taken)?.taken ?? rest;
  return {
    score: weightedMean(scored, grades),
    feedback: grades.flatMap(({ feedback }) => feedback || []).join(" "),
    ...(taken && taken.start < taken.end && { taken: placeInReply(kept, taken) }),
    ...(listsChecks && { checks: results }),
  };
}
