import type { CaseFile } from "./work";

export type TermsCheck = {
  grader: "terms";
  required: string[];
  /** Strings that must all appear. */
  expected: string[];
  /** Alternatives that together count as one more expected string. */
  oneOf: string[];
  forbidden: string[];
};
export type LabelCheck = { grader: "label"; oneOf: string[] };
export type ExactCheck = { grader: "exact"; oneOf: string[]; negate?: true };
/** The values are decimal text, as `expectedNumber` gives it, so that long ones lose no digit. */
export type NumberCheck = { grader: "number"; oneOf: string[] };
/** A multiple-choice question. `oneOf` holds the indexes of the right options, from 0. */
export type ChoiceCheck = { grader: "choice"; options: string[]; oneOf: number[] };
/** Each value is the JSON text of an object or a list, which the reply's JSON must equal. */
export type ObjectCheck = { grader: "object"; oneOf: string[] };

/** The check passes or fails as a whole. `negate` inverts the result: with `any`, no value may appear. */
export type ContainsCheck = {
  grader: "contains";
  values: string[];
  mode: "all" | "any";
  ignoreCase: boolean;
  negate: boolean;
};
/** The pattern may match anywhere. Flags go inside it, as in `(?i)`. */
export type RegexCheck = {
  grader: "regex";
  pattern: string;
  negate: boolean;
  /** When set, the pattern must match exactly this many times. */
  count?: number;
};
export type JsonCheck = {
  grader: "json";
  /** A JSON Schema, as text: Postgres would reorder an object's keys, and so change the case's `contentKey`. */
  schema: string | null;
  /** When true, the JSON object or list may be anywhere in the answer. */
  within: boolean;
  negate?: true;
};
export type JudgeCheck = { grader: "judge"; expectations: string[] };

/** Passes when a file matches the check's `path`. With `created`, only the files that the agent made count. */
export type FileCheck = { grader: "file"; path: string; created?: true; negate?: true };

/** Picks out tool calls: by the tool's name, or any tool when it is null, and by a pattern on the arguments as JSON. */
export type CallMatch = { tool: string | null; inputMatch?: string };

/** Passes when the number of matching calls is from `min` to `max`. */
export type ToolCheck = CallMatch & { grader: "tool"; min: number; max?: number };

/** Passes when both calls were made, and the first match of `before` came ahead of the first match of `after`. */
export type OrderCheck = { grader: "order"; before: CallMatch; after: CallMatch };

/** Compares all of the agent's calls with a list of tools. Each call that is missing or extra lowers the score. */
export type CallsCheck = { grader: "calls"; tools: string[]; order: "exact" | "in-order" | "any" };

/** Passes when the agent loaded the skill. */
export type LoadedCheck = { grader: "loaded"; negate?: true };

/** Runs in the workspace after the agent has finished. Its own files arrive only then. */
export type CommandCheck = {
  grader: "command";
  run: string;
  files?: CaseFile[];
  /** The exit code that passes. The default is 0. */
  exitCode?: number;
  /** A pattern that the command's standard output must also match. */
  outputMatch?: string;
  timeoutMs?: number;
  /** Gives the command all that the agent said, on its standard input. */
  stdin?: "messages";
};

/** Another tool's check, written as code. It runs in a workspace of its own, by that tool's rules. */
export type CodeCheck = {
  grader: "code";
  runner: "promptfoo" | "waza";
  language: "javascript" | "python";
  source: string;
  /** What else the runner gives the code, such as a test's variables, as the text of a JSON object. */
  given?: string;
  negate?: true;
};

/** Passes when the episode stayed within a limit. */
export type UsageCheck = { grader: "usage"; of: "turns" | "tokens" | "seconds"; max: number };

type CheckKind =
  | TermsCheck
  | LabelCheck
  | ExactCheck
  | NumberCheck
  | ChoiceCheck
  | ObjectCheck
  | ContainsCheck
  | RegexCheck
  | JsonCheck
  | JudgeCheck
  | FileCheck
  | ToolCheck
  | OrderCheck
  | CallsCheck
  | LoadedCheck
  | CommandCheck
  | CodeCheck
  | UsageCheck;

/**
 * What a check can read in place of the reply: the transcript as a line of JSON for each step, the same as Claude Code
 * streams it, the calls to MCP mocks, the created files' paths, or all that the agent said.
 */
export const OTHER_TEXTS = ["transcript", "claude-trace", "mock-calls", "created-paths", "messages"] as const;

export type Check = CheckKind & {
  /** How much the check counts in its case's score. The default is 1, and a check of weight 0 is not run. */
  weight?: number | undefined;
  /** What results call it. Without one, they describe it. */
  name?: string | undefined;
  /**
   * Makes a check on text read the files that match this path or glob, in place of the reply. It passes if any of them
   * passes, or, for a check that forbids something, if all do. It fails when no file matches.
   */
  path?: string | undefined;
  /** Makes a check on text read something else. */
  on?: (typeof OTHER_TEXTS)[number] | undefined;
  /** Only an agent with the skill could pass it. Against a baseline of no skill, it is shown but not scored. */
  skillOnly?: true | undefined;
  /** Scores a check on loading the skill even against a baseline of no skill. */
  bothArms?: true | undefined;
};

const ON_WORK: readonly Check["grader"][] = ["file", "tool", "order", "calls", "loaded", "command"];

/** Whether the check is about files or tools, which only an agent has. */
export function looksAtWork(check: Check): boolean {
  const { grader, path, on = "messages" } = check;
  if (check.grader === "usage") return check.of === "seconds";
  if (check.grader === "code")
    return check.runner === "waza" && /\b(?:tool_calls|transcript|duration_ms)\b/.test(check.source);
  return ON_WORK.includes(grader) || path !== undefined || on !== "messages";
}

/** Whether the check is about loading the skill. */
export const checksLoading = (check: Check): boolean =>
  check.grader === "loaded" ||
  (check.grader === "tool" && check.tool === "Skill") ||
  (check.grader === "calls" && check.tools.includes("Skill"));

/** How one check went. A judge's check gives one of these for each expectation. */
export type CheckResult = {
  name: string;
  passed: boolean;
  /** Why it passed or failed. It is left out when there is nothing to add. */
  evidence?: string;
  /** The indexes of the transcript's steps that decided it. */
  steps?: number[];
  /** The files that decided it. */
  paths?: string[];
  /** It is shown, but has no part in the score. */
  unscored?: true;
};

/** The graders that a person can choose for a dataset's expected values. */
export const GRADER_NAMES = [
  "terms",
  "label",
  "exact",
  "number",
  "contains",
  "regex",
  "judge",
] as const satisfies Check["grader"][];
export type GraderName = (typeof GRADER_NAMES)[number];

/** The judge's decision on one expectation. */
export type JudgeDecision = { expectation: string; passed: boolean; evidence: string };

/** A part of a reply's text, as `slice` takes it. */
export type Span = { start: number; end: number };

export type Grade = {
  /** From 0 to 1. A case fails below 1. */
  score: number;
  feedback: string;
  /** Whether the check passed, where its tool decides that apart from the score. */
  passed?: boolean;
  /** The part of the reply that was taken as its answer. */
  taken?: Span;
};
