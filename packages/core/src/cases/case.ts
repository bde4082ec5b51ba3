import { fold } from "../fold";
import { compareText, hashOf } from "../hash";
import type { Check } from "./check";
import { counts, weightOf } from "./weights";

export type Split = "train" | "validation" | "sealed";

export type ContextMessage = { role: "system" | "user" | "assistant"; content: string };

export type TaskCase = {
  /** Unique in its dataset: the file's own id when those are unique, else the row number from 1. */
  id: string;
  input: string;
  /** The chat messages before `input`, when the file gave a conversation. */
  context?: ContextMessage[];
  checks: Check[];
  /** From 0 to 1. When set, the case scores 1 if the weighted mean of its checks reaches this value, and otherwise 0. */
  threshold?: number;
  /** The class that splits are stratified by. Set only when the dataset's expected values are labels. */
  label?: string;
  /** The split that the dataset's author chose. */
  split?: Split;
  tags?: string[];
  /** The model that drafted the case. This is kept when a person edits the case. */
  writtenBy?: string;
  observedFailure?: string;
  desiredBehavior?: string;
  /** Why the case cannot be run. It stays in its dataset and is left out of runs. */
  unsupported?: string;
  shouldTrigger?: undefined;
};

type Shared = "id" | "input" | "split" | "tags" | "writtenBy";

/** A query, and whether the skill should load for it. */
export type TriggerCase = Pick<TaskCase, Shared> & { shouldTrigger: boolean } & {
  [Key in Exclude<keyof TaskCase, Shared | "shouldTrigger">]?: undefined;
};

export type Case = TaskCase | TriggerCase;

/**
 * The question that each case asks, by the case's id. Copies and rewordings of one question have the same value.
 * A case with no entry is the only one that asks its question.
 */
export type Questions = ReadonlyMap<string, string>;

/** All the cases of a dataset are of one kind. */
export type CaseKind = "task" | "trigger";

export function kindOf(cases: readonly Case[]): CaseKind {
  return cases[0]?.shouldTrigger === undefined ? "task" : "trigger";
}

/** The class of a case. Each split gets its share of every class. */
export function classOf({ label, shouldTrigger }: Case): string | undefined {
  return shouldTrigger === undefined ? label && fold(label) : String(shouldTrigger);
}

type Input = Pick<TaskCase, "input" | "context">;

/** Caches each case's key, which reading, sealing and splitting all ask for. Cases never change. */
const inputKeys = new WeakMap<Input, string>();

/**
 * A key that is equal for inputs that differ only in spacing or letter case. Such inputs are split and sealed together.
 */
export function inputKey(testCase: Input): string {
  const { input, context = [] } = testCase;
  const key =
    inputKeys.get(testCase) ??
    hashOf(fold(input), ...context.map(({ role, content }) => [role, fold(content)]));
  inputKeys.set(testCase, key);
  return key;
}

/** A key that is equal for cases that ask and check the same thing, so runs can be compared across dataset versions. */
export function contentKey(testCase: Input & Pick<Case, "checks" | "threshold" | "shouldTrigger">): string {
  const { input, context = [], checks = [], threshold, shouldTrigger } = testCase;
  if (shouldTrigger !== undefined) return hashOf(input, shouldTrigger);
  // Postgres reorders the keys of stored JSON.
  const sorted = checks.map((check) =>
    Object.entries(check)
      .filter(([name]) => name !== "weight" || weightOf(check) !== 1)
      .sort(([a], [b]) => compareText(a, b)),
  );
  return hashOf(
    input,
    context.map(({ role, content }) => [role, content]),
    sorted,
    ...(threshold ? [threshold] : []),
  );
}

export function isRunnable(testCase: Case): boolean {
  if (testCase.shouldTrigger !== undefined) return true;
  return testCase.unsupported === undefined && testCase.checks.some(counts);
}

/** Every label that a `label` check in these cases expects. An answer may name only one of them. */
export function labelsOf(cases: readonly Case[]): string[] {
  const checks = cases.flatMap((testCase) => testCase.checks ?? []);
  return [...new Set(checks.flatMap((check) => (check.grader === "label" ? check.oneOf : [])))].sort();
}

/** The `unsupported` reason of a case that lacks only a check. This text is stored with the case. */
export const NO_CHECK = "It has no expected value, term or expectation.";

/** Whether a run can try the case. With graders of the user's own, a case needs no check. */
export function canRun(testCase: Case, { graders }: { graders: readonly string[] }): boolean {
  return graders.length > 0 ? (testCase.unsupported ?? NO_CHECK) === NO_CHECK : isRunnable(testCase);
}
