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
};

export const filled = (values: readonly string[]): string[] => values.filter((value) => value.trim() !== "");

export function withoutBlanks(check: Check): Check {
  // Dropping a blank option would change the letters of those after it, so saving refuses it instead.
  if (check.grader === "choice") return check;
  const parts = Object.entries(check).map(([name, part]) => [
    name,
    Array.isArray(part) ? filled(part) : part,
  ]);
  return Object.fromEntries(parts);
}
