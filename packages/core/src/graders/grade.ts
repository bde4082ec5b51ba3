import { mean } from "../stats/mean";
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

type Name = Check["grader"];
type CheckOf = { [Key in Name]: Extract<Check, { grader: Key }> };
type Graders = {
  [Key in Name]: (
    check: CheckOf[Key],
    answer: string,
    labels: readonly string[],
    decisions: readonly JudgeDecision[],
  ) => Grade;
};

const GRADERS: Graders = {
  terms: gradeTerms,
  label: gradeLabel,
  exact: gradeExact,
  number: gradeNumber,
  choice: gradeChoice,
  object: gradeObject,
  contains: gradeContains,
  regex: gradeRegex,
  json: gradeJson,
  judge: (check, _answer, _labels, decisions) => gradeJudge(check, decisions),
};

/** The mean of a case's checks. `labels` are all those of its dataset. Throws a `CheckError`. */
export function grade(
  checks: readonly Check[],
  answer: string,
  labels: readonly string[],
  decisions: readonly JudgeDecision[] = [],
): Grade {
  const run = <Key extends Name>(name: Key, check: CheckOf[Key]): Grade =>
    GRADERS[name](check, answer, labels, decisions);
  const grades = checks.map((check) => run(check.grader, check));
  return {
    score: mean(grades.map(({ score }) => score)),
    feedback: grades.flatMap(({ feedback }) => feedback || []).join(" "),
  };
}
