import type { Case } from "../../cases/case";
import { fold } from "../../fold";
import { labelsNamed } from "../../graders/label";
import { counted, percent } from "../../numbers";
import type { ProposerInput } from "../../search/proposer";
import { routesByWorkflow, routingTables, shortName } from "../../skill/routing-table";
import type { Failure, TrainingCase } from "../../trials/evaluators/failure";

const WEAK_PASS_RATE = 0.8;
const WEAK_FALL = 0.05;

/** A task that did not reach its workflow. It was `misrouted` when the answer names another. */
export type RoutingFailure = Failure & { workflow: string; misrouted: boolean };

/** What the training cases show to be wrong, in this run and in the skill's last ones. */
export type Weaknesses = Pick<ProposerInput, "train" | "passRate"> & {
  /** Null for a case that is not about routing. */
  workflowOf(testCase: Case): string | null;
  /** Every workflow that a row may point to. */
  workflows: string[];
  unrouted: RoutingFailure[];
  /** `missed` and the next field are used only for trigger sets. */
  missed: Failure[];
  falseTriggers: Failure[];
  /** Tasks that failed on something other than their route. */
  failedExpectations: Failure[];
  maxDescChars: number;
  skillName: string;
};

/** The values of which an answer must give one. */
export function expectedValues({ checks = [] }: Case): string[] {
  return checks.flatMap((check) => {
    if ("negate" in check && check.negate) return [];
    if (check.grader === "terms") return [...check.expected, ...check.oneOf];
    if (check.grader === "contains") return check.values;
    if (check.grader === "choice") return check.oneOf.flatMap((index) => check.options[index] ?? []);
    return "oneOf" in check ? check.oneOf : [];
  });
}

/** Makes a function that finds a case's workflow, as the table spells it. A label with no row yet is a workflow too. */
function workflowFinder(inTable: readonly string[]): Weaknesses["workflowOf"] {
  const spellings = new Map([
    ...inTable.map((name) => [fold(shortName(name)), name] as const),
    ...inTable.map((name) => [fold(name), name] as const),
  ]);
  return (testCase) => {
    const named = expectedValues(testCase).flatMap((value) => spellings.get(fold(value)) ?? []);
    return named[0] ?? testCase.label ?? null;
  };
}

export function findWeaknesses(input: ProposerInput): Weaknesses {
  const { documents, train, failures, pastFailures, passRate, config } = input;
  const failing = new Set<TrainingCase>(failures.map(({ testCase }) => testCase));
  const all = [...failures, ...pastFailures.filter(({ testCase }) => !failing.has(testCase))];
  const tables = routingTables(documents.skill);
  const inTable = [...routesByWorkflow(tables).keys()];
  const workflowOf = tables.length > 0 ? workflowFinder(inTable) : () => null;
  const workflows = [...new Set([...inTable, ...train.flatMap((testCase) => workflowOf(testCase) ?? [])])];

  const unrouted: RoutingFailure[] = [];
  const failedExpectations: Failure[] = [];
  for (const failure of all.filter(({ testCase }) => testCase.shouldTrigger === undefined)) {
    const workflow = workflowOf(failure.testCase);
    const named = workflow === null ? [] : labelsNamed(failure.answer, workflows.map(shortName));
    const reached = workflow !== null && named.length === 1 && named[0] === shortName(workflow);
    if (workflow === null || reached) failedExpectations.push(failure);
    else unrouted.push({ ...failure, workflow, misrouted: named.length > 0 });
  }
  return {
    ...{ train, passRate, workflowOf, workflows, unrouted, failedExpectations },
    missed: all.filter(({ testCase }) => testCase.shouldTrigger === true),
    falseTriggers: all.filter(({ testCase }) => testCase.shouldTrigger === false),
    maxDescChars: config.maxDescChars,
    skillName: config.skillName,
  };
}

export function describeUnrouted(failures: readonly RoutingFailure[]): string {
  const workflows = [...new Set(failures.map(({ workflow }) => shortName(workflow)))];
  const misrouted = failures.filter((failure) => failure.misrouted).length;
  const where = workflows.length > 3 ? counted(workflows.length, "workflow") : workflows.join(", ");
  const how = `${misrouted} misrouted, ${failures.length - misrouted} missed`;
  return `${counted(failures.length, "training case")} did not reach ${where} (${how}).`;
}

export function describePassRate({ passRate: { now, before } }: Weaknesses): string {
  const fell = before !== null && before - now > WEAK_FALL ? `, down from ${percent(before)}` : "";
  return `${percent(now)} of the training cases pass${fell}.`;
}

export function describeBody(weaknesses: Weaknesses): string {
  const failed = weaknesses.failedExpectations.length;
  if (failed === 0) return describePassRate(weaknesses);
  return `${counted(failed, "training case")} failed an expectation.`;
}

export function isBodyWeak({ passRate: { now, before }, failedExpectations }: Weaknesses): boolean {
  return (
    now < WEAK_PASS_RATE || (before !== null && before - now > WEAK_FALL) || failedExpectations.length > 0
  );
}

export const idsOf = (failures: readonly Failure[]): string[] => failures.map(({ testCase }) => testCase.id);
