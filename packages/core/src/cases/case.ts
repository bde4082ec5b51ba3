import type { Check } from "../graders/check";
import { fold } from "../graders/fold";
import { compareText, hashOf } from "../hash";

export type Split = "train" | "validation" | "sealed";

export type ContextMessage = { role: "system" | "user" | "assistant"; content: string };

export type TaskCase = {
  /** Unique in its dataset: the file's own id when those are unique, else the row number from 1. */
  id: string;
  input: string;
  /** The chat messages before `input`, when the file gave a conversation. */
  context?: ContextMessage[];
  checks: Check[];
  /** The class that splits are stratified by. Set only when the dataset's expected values are labels. */
  label?: string;
  /** The split that the dataset's author chose. */
  split?: Split;
  tags?: string[];
  observedFailure?: string;
  desiredBehavior?: string;
  /** Why the case cannot be run. It stays in its dataset and is left out of runs. */
  unsupported?: string;
};

export type TriggerCase = { id: string; input: string; shouldTrigger: boolean; split?: Split };

type Input = Pick<TaskCase, "input" | "context">;

/** The same for inputs that differ only in spacing or letter case. They share a split and a sealed mark. */
export function inputKey({ input, context = [] }: Input): string {
  return hashOf(fold(input), ...context.map(({ role, content }) => [role, fold(content)]));
}

/** The same for cases that ask and check the same thing, so runs pair up across dataset versions. */
export function contentKey({ input, context = [], checks }: Input & Pick<TaskCase, "checks">): string {
  // Postgres reorders the keys of stored JSON.
  const sorted = checks.map((check) => Object.entries(check).sort(([a], [b]) => compareText(a, b)));
  return hashOf(
    input,
    context.map(({ role, content }) => [role, content]),
    sorted,
  );
}

export function isRunnable(testCase: TaskCase): boolean {
  return testCase.unsupported === undefined && testCase.checks.length > 0;
}

/** Every label that a `label` check in these cases expects. An answer may name only one of them. */
export function labelsOf(cases: readonly TaskCase[]): string[] {
  const checks = cases.flatMap((testCase) => testCase.checks);
  return [...new Set(checks.flatMap((check) => (check.grader === "label" ? check.oneOf : [])))].sort();
}
