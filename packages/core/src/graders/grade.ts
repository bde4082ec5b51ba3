import type { Check, Grade, JudgeDecision } from "./check";
import { gradeChoice } from "./choice";
import { gradeContains } from "./contains";
import { gradeExact } from "./exact";
import { gradeJson } from "./json";
import { gradeJudge } from "./judge";
import { gradeLabel } from "./label";
import { gradeNumber } from "./number";
import { gradeObject } from "./object";
import { gradeRegex } from "./regex";
import { gradeTerms } from "./terms";
import { type RuleRunner, ruleRunner } from "./timed/runner";
import { counts, weightedMean } from "./weights";

type Name = Check["grader"];
type CheckOf = { [Key in Name]: Extract<Check, { grader: Key }> };
type Graders = {
  [Key in Name]: (
    check: CheckOf[Key],
    answer: string,
    labels: readonly string[],
    decisions: readonly JudgeDecision[],
    runRule: RuleRunner,
  ) => Grade | Promise<Grade>;
};

const GRADERS: Graders = {
  terms: gradeTerms,
  label: gradeLabel,
  exact: gradeExact,
  number: gradeNumber,
  choice: gradeChoice,
  object: gradeObject,
  contains: gradeContains,
  regex: (check, answer, _labels, _decisions, runRule) => gradeRegex(check, answer, runRule),
  json: (check, answer, _labels, _decisions, runRule) => gradeJson(check, answer, runRule),
  judge: (check, _answer, _labels, decisions) => gradeJudge(check, decisions),
};

/** The weighted mean of a case's checks. `labels` are all those of its dataset. Throws a `CheckError`. */
export async function grade(
  checks: readonly Check[],
  answer: string,
  labels: readonly string[],
  decisions: readonly JudgeDecision[] = [],
  runRule: RuleRunner = ruleRunner(),
): Promise<Grade> {
  const run = <Key extends Name>(name: Key, check: CheckOf[Key]): Grade | Promise<Grade> =>
    GRADERS[name](check, answer, labels, decisions, runRule);
  const counted = checks.filter(counts);
  const grades: Grade[] = [];
  for (const check of counted) grades.push(await run(check.grader, check));
  return {
    score: weightedMean(counted, grades),
    feedback: grades.flatMap(({ feedback }) => feedback || []).join(" "),
  };
}
