import { mean } from "../stats/mean";
import type { Check, Grade, GraderName } from "./check";
import { gradeExact } from "./exact";
import { gradeLabel } from "./label";
import { gradeNumber } from "./number";
import { gradeTerms } from "./terms";

type CheckOf = { [Name in GraderName]: Extract<Check, { grader: Name }> };
type Graders = {
  [Name in GraderName]: (check: CheckOf[Name], answer: string, labels: readonly string[]) => Grade;
};

const GRADERS: Graders = { terms: gradeTerms, label: gradeLabel, exact: gradeExact, number: gradeNumber };

/** The mean of a case's checks. `labels` are all those of its dataset. */
export function grade(checks: readonly Check[], answer: string, labels: readonly string[]): Grade {
  const run = <Name extends GraderName>(name: Name, check: CheckOf[Name]): Grade =>
    GRADERS[name](check, answer, labels);
  const grades = checks.map((check) => run(check.grader, check));
  return {
    score: mean(grades.map(({ score }) => score)),
    feedback: grades.flatMap(({ feedback }) => feedback || []).join(" "),
  };
}
