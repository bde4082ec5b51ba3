import { fold } from "../fold";
import { compareText, hashOf } from "../hash";
import { type Check, looksAtWork } from "./check";
import { counts, weightOf } from "./weights";
import { type CaseFile, type CaseWork, WORK_KEYS } from "./work";

export type Split = "train" | "validation" | "sealed";

export type ContextMessage = { role: "system" | "user" | "assistant"; content: string };

export type TaskCase = CaseWork & {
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

type Input = Pick<TaskCase, "input" | "context" | "files" | "setup" | "replies">;

/** JSON with each object's keys in order, because Postgres reorders the keys of stored JSON. */
function inOrder(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(inOrder);
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value).filter(([, each]) => each !== undefined);
  return entries.sort(([a], [b]) => compareText(a, b)).map(([key, each]) => [key, inOrder(each)]);
}

/** The parts of a key that come from what a case gives to an agent. A case that gives nothing adds none. */
function workParts(testCase: CaseWork, keys: readonly (keyof CaseWork)[]): unknown[] {
  return keys.flatMap((key) => {
    const value = testCase[key];
    return value === undefined || (Array.isArray(value) && value.length === 0) ? [] : [[key, inOrder(value)]];
  });
}

/** Equal for cases that put an agent in the same situation. It is empty for a case of text alone. */
export function situationKey(testCase: CaseWork): string {
  const parts = workParts(testCase, ["files", "setup", "replies"]);
  return parts.length === 0 ? "" : hashOf(...parts);
}

/** Caches each case's key, which reading, sealing and splitting all ask for. Cases never change. */
const inputKeys = new WeakMap<Input, string>();

/**
 * A key that is equal for inputs that differ only in spacing or letter case. Such inputs are split and sealed together.
 */
export function inputKey(testCase: Input): string {
  const { input, context = [] } = testCase;
  const known = inputKeys.get(testCase);
  if (known !== undefined) return known;
  const earlier = context.map(({ role, content }) => [role, fold(content)]);
  const situation = situationKey(testCase);
  const key = hashOf(fold(input), ...earlier, ...(situation ? [situation] : []));
  inputKeys.set(testCase, key);
  return key;
}

/** A key that is equal for cases that ask and check the same thing, so runs can be compared across dataset versions. */
export function contentKey(
  testCase: Input & CaseWork & Pick<Case, "checks" | "threshold" | "shouldTrigger">,
): string {
  const { input, context = [], checks = [], threshold, shouldTrigger } = testCase;
  if (shouldTrigger !== undefined) return hashOf(input, shouldTrigger);
  const sorted = checks.map((check) =>
    inOrder(weightOf(check) === 1 ? { ...check, weight: undefined } : check),
  );
  return hashOf(
    input,
    context.map(({ role, content }) => [role, content]),
    sorted,
    ...(threshold ? [threshold] : []),
    ...workParts(testCase, WORK_KEYS),
  );
}

export function isRunnable(testCase: Case): boolean {
  if (testCase.shouldTrigger !== undefined) return true;
  return testCase.unsupported === undefined && testCase.checks.some(counts);
}

/** Whether only an agent with a workspace can take the case. */
export function needsAgent({ files = [], setup, replies = [], mocks = [], checks = [] }: Case): boolean {
  return files.length + replies.length + mocks.length > 0 || Boolean(setup) || checks.some(looksAtWork);
}

/** Every file that a case or one of its checks attaches. */
export function filesOfCase({ files = [], checks = [] }: Pick<Case, "files" | "checks">): CaseFile[] {
  return [...files, ...checks.flatMap((check) => (check.grader === "command" && check.files) || [])];
}

/** Every label that a `label` check in these cases expects. An answer may name only one of them. */
export function labelsOf(cases: readonly Case[]): string[] {
  const checks = cases.flatMap((testCase) => testCase.checks ?? []);
  return [...new Set(checks.flatMap((check) => (check.grader === "label" ? check.oneOf : [])))].sort();
}

/** The `unsupported` reason of a case that lacks only a check. This text is stored with the case. */
export const NO_CHECK = "It has no expected value, term or expectation.";
