import type { ColumnRole } from "../dataset-types";

/** Column names by role, the most telling first. */
const NAMES: [ColumnRole, string[]][] = [
  ["id", ["id"]],
  ["input", ["prompt", "instruction", "input", "messages", "question", "query", "task", "goal", "text"]],
  ["context", ["context", "system_prompt"]],
  ["grader", ["grader"]],
  [
    "expected",
    [
      "expected",
      "expected_output",
      "expected_substrings",
      "expected_answer",
      "expected_label",
      "correct_answer",
      "ideal",
      "answer",
      "target",
      "label",
      "category",
    ],
  ],
  ["required_terms", ["required_terms", "expected_terms", "must_include"]],
  ["forbidden_terms", ["forbidden_terms", "must_avoid"]],
  ["should_trigger", ["should_trigger", "expected_trigger", "should_activate", "expect"]],
  [
    "expectations",
    [
      "expectations",
      "assertions",
      "expected_behavior",
      "ground_truth",
      "rubric",
      "criteria",
      "checks",
      "assert",
    ],
  ],
  ["split", ["split"]],
  ["tag", ["tags", "tag"]],
  ["observed_failure", ["observed_failure"]],
  ["desired_behavior", ["desired_behavior"]],
  ["unsupported", ["unsupported"]],
  ["written_by", ["written_by"]],
];

/** Objects that only group a row's columns: promptfoo's `vars`, OpenAI's `item`, and LangSmith's two. */
export const WRAPPERS = ["vars", "item", "inputs", "outputs"];

const WRAPPED = new RegExp(`^(?:${WRAPPERS.join("|")})\\.`);

/** Without its wrapper, or the number of a CSV's second `must_include (2)`. */
export function bareName(name: string): string {
  return name.replace(WRAPPED, "").replace(/ \(\d+\)$/, "");
}

function squeezed(name: string): string {
  const lower = name.normalize("NFKC").trim().toLowerCase();
  // promptfoo's `__expected` holds assertions, and must not pass for `expected`.
  const prefix = lower.startsWith("__") ? "__" : "";
  return prefix + lower.replace(/[\s_*:\p{Cf}-]/gu, "").replace("behaviour", "behavior");
}

/** The same for `Should Trigger?`, `should-trigger` and `shouldTrigger`. */
export const keyOf = (name: string): string => squeezed(name).replace(/\?$/, "");

const KNOWN = new Map(
  NAMES.flatMap(([role, names]) => names.map((name, rank) => [keyOf(name), { role, rank }])),
);

const LIST_LABELS = new Map([
  ["shouldtrigger", "true"],
  ["shouldnottrigger", "false"],
  ["nearneighbor", "false"],
]);

/** The trigger label that a list, or a column, of this name gives its queries. */
export function labelOfList(name: string): string | undefined {
  const key = keyOf(name).replace("neighbour", "neighbor");
  return LIST_LABELS.get(key.replace(/(?:prompts|queries|s)$/, ""));
}

export function isPromptfooCheck(key: string): boolean {
  return key === "assert" || /^__expected\d*$/.test(key);
}

export function roleOfKey(key: string): ColumnRole | undefined {
  if (key.startsWith("__metadata") && key !== "__metadata") return "tag";
  return isPromptfooCheck(key) ? "expectations" : KNOWN.get(key)?.role;
}

/** Lower is more telling. */
export function rankOfKey(key: string): number {
  return KNOWN.get(key)?.rank ?? Number.MAX_SAFE_INTEGER;
}

/** A keyword as typed in a hurry: in any letter case or width, perhaps with a full stop. */
export function keywordOf(text: string): string {
  return text.normalize("NFKC").trim().toLowerCase().replace(/\.$/, "");
}

// Excel writes TRUE and FALSE in its own language.
const TRUE = ["true", "yes", "y", "1", "1.0", "wahr", "vrai", "verdadero"];
const FALSE = ["false", "no", "n", "0", "0.0", "falsch", "faux", "falso"];

export function booleanOf(text: string): boolean | null {
  const word = keywordOf(text);
  if (TRUE.includes(word)) return true;
  return FALSE.includes(word) ? false : null;
}

const TRIGGER_WORD = /^(?:should)?(not?)?(?:trigger|activate)$/;

/** Such as `trigger`, `no_trigger` or `should-not-activate`. */
export const isTriggerWord = (text: string): boolean => TRIGGER_WORD.test(squeezed(keywordOf(text)));

export function triggerLabelOf(text: string): boolean | null {
  const word = TRIGGER_WORD.exec(squeezed(keywordOf(text)));
  return word ? word[1] === undefined : booleanOf(text);
}
