import type { Check } from "@whetstone/core";

type Kinds = { [Name in Check["grader"]]: { name: string; blank: Extract<Check, { grader: Name }> } };

export const CHECK_KINDS: Kinds = {
  judge: { name: "Expectations, for a judge", blank: { grader: "judge", expectations: [] } },
  label: { name: "Label", blank: { grader: "label", oneOf: [] } },
  terms: { name: "Terms", blank: { grader: "terms", required: [], expected: [], oneOf: [], forbidden: [] } },
  contains: {
    name: "Contains",
    blank: { grader: "contains", values: [], mode: "all", ignoreCase: true, negate: false },
  },
  exact: { name: "Exact text", blank: { grader: "exact", oneOf: [] } },
  number: { name: "Number", blank: { grader: "number", oneOf: [] } },
  choice: { name: "Multiple choice", blank: { grader: "choice", options: ["", ""], oneOf: [] } },
  object: { name: "Equal JSON", blank: { grader: "object", oneOf: [] } },
  regex: { name: "Regular expression", blank: { grader: "regex", pattern: "", negate: false } },
  json: { name: "JSON", blank: { grader: "json", schema: null, within: false } },
  file: { name: "A file exists", blank: { grader: "file", path: "" } },
  command: { name: "A command passes", blank: { grader: "command", run: "" } },
  tool: { name: "A tool is called", blank: { grader: "tool", tool: null, min: 1 } },
  order: {
    name: "One call before another",
    blank: { grader: "order", before: { tool: null }, after: { tool: null } },
  },
  calls: { name: "A list of calls", blank: { grader: "calls", tools: [], order: "in-order" } },
  loaded: { name: "The skill is loaded", blank: { grader: "loaded" } },
  usage: { name: "Within a limit", blank: { grader: "usage", of: "turns", max: 10 } },
  code: { name: "Code", blank: { grader: "code", runner: "promptfoo", language: "python", source: "" } },
};

const ON_WORK = ["file", "command", "tool", "order", "calls", "loaded", "usage", "code"] as const;

/** A check that is not one on text, and so has no choice of what to read. */
export type WorkCheck = Extract<Check, { grader: (typeof ON_WORK)[number] }>;

export const isWorkCheck = (check: Check): check is WorkCheck =>
  ON_WORK.some((grader) => grader === check.grader);

/** A blank check of another kind, in this one's place. */
export function asKind(check: Check, grader: Check["grader"]): Check {
  const { weight, name, skillOnly, path, on } = check;
  const blank: Check = CHECK_KINDS[grader].blank;
  const subject = isWorkCheck(blank) || isWorkCheck(check) ? {} : { path, on };
  return { ...blank, ...subject, weight, name, skillOnly } as Check;
}

export const filled = (values: readonly string[]): string[] => values.filter((value) => value.trim() !== "");

export function withoutBlanks(check: Check): Check {
  // Dropping a blank option would change the letters of those after it, so saving refuses it instead.
  if (check.grader === "choice") return check;
  const parts = Object.entries(check).map(([name, part]) => [
    name,
    Array.isArray(part) && name !== "files" ? filled(part as string[]) : part,
  ]);
  return Object.fromEntries(parts);
}
