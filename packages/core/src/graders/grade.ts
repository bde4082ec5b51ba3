import type { Check, Grade, JudgeDecision } from "../cases/check";
import { counts, weightedMean } from "../cases/weights";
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
import { CUT_OFF, fail } from "./outcome";
import { gradeRegex } from "./regex";
import { gradeTerms } from "./terms";
import { type RuleRunner, ruleRunner } from "./timed/runner";

/** What a grader may need to know beside the reply. */
type Setting = {
  /** All the labels of the case's dataset. */
  labels: readonly string[];
  /** The case's input. */
  question: string;
  /** Whether the reply was cut off at the token limit. */
  truncated: boolean;
  decisions: readonly JudgeDecision[];
  runRule: RuleRunner;
};

type Name = Check["grader"];
type CheckOf = { [Key in Name]: Extract<Check, { grader: Key }> };
type Graders = {
  [Key in Name]: (check: CheckOf[Key], answer: string, setting: Setting) => Grade | Promise<Grade>;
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
};

/** The weighted mean of a case's checks, on the reply without its reasoning. Throws a `CheckError`. */
export async function grade(
  checks: readonly Check[],
  reply: string,
  labels: readonly string[],
  {
    question = "",
    truncated = false,
    decisions = [],
    runRule = ruleRunner(),
  }: Partial<Omit<Setting, "labels">> = {},
): Promise<Grade> {
  const kept = spansOutsideReasoning(reply);
  const answer = kept.map((span) => textOf(reply, span)).join("");
  const run = <Key extends Name>(name: Key, check: CheckOf[Key]): Grade | Promise<Grade> =>
    GRADERS[name](check, answer, { labels, question, truncated, decisions, runRule });
  const counted = checks.filter(counts);
  const grades: Grade[] = [];
  for (const check of counted) {
    const graded = await run(check.grader, check);
    const isUnproven = truncated && graded.score === 1 && "negate" in check && check.negate;
    grades.push(isUnproven ? fail(CUT_OFF) : graded);
  }
  // If no check identifies the answer in a reply with reasoning, the answer is all the text outside the reasoning.
  const rest = answer.length < reply.length ? { start: 0, end: answer.trimEnd().length } : undefined;
  const taken = grades.find((graded) => graded.taken)?.taken ?? rest;
  return {
    score: weightedMean(counted, grades),
    feedback: grades.flatMap(({ feedback }) => feedback || []).join(" "),
    ...(taken && taken.start < taken.end && { taken: placeInReply(kept, taken) }),
  };
}
