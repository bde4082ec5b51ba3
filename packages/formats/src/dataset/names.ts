import type { ColumnRole } from "../dataset-types";

/** Column names for each role, in order of preference. */
const NAMES: [ColumnRole, string[]][] = [
  ["id", ["id"]],
  [
    "input",
    [
      "prompt",
      "instruction",
      "input",
      "messages",
      "question",
      "query",
      "user_prompt",
      "user_input",
      "user_message",
      "user_query",
      "task",
      "goal",
      "text",
    ],
  ],
  ["context", ["context", "system_prompt", "system_message"]],
  ["grader", ["grader"]],
  [
    "expected",
    [
      "expected",
      "expected_output",
      "expected_substrings",
      "expected_answer",
      "expected_label",
      "expected_response",
      "correct_answer",
      "ideal",
      "ideal_answer",
      "reference_answer",
      "reference_output",
      "gold_answer",
      "final_answer",
      "answer",
      "answer_key",
      "correct_option",
      "correct_choice",
      "correct_index",
      "correct_answer_num",
      "answer_index",
      "answer_idx",
      "gold_label",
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
  ["threshold", ["pass_threshold", "__threshold"]],
  ["split", ["split"]],
  ["tag", ["tags", "tag"]],
  ["observed_failure", ["observed_failure"]],
  ["desired_behavior", ["desired_behavior"]],
  ["unsupported", ["unsupported"]],
  ["written_by", ["written_by"]],
];

const keys = (names: string): string[] => names.replaceAll("_", "").split(/\s+/);

/** Names that are the input only when no column has one of the names above, in order of preference. */
export const OTHER_INPUT_KEYS =
  keys(`problem problem_statement question_text question_stem stem inputs conversations
  conversation contents ctx message utterance request hypothesis claim statement sentence2 question2 text2 text_b
  sentence review tweet body content email ticket comment dialogue`);

/** Names of a model's reply, which a file for training holds as the right answer. */
export const REPLY_KEYS = keys("output response completion");

/** Names that are the expected value only when no column has a check, in order of preference. */
export const OTHER_EXPECTED_KEYS = [
  ...keys(`answers correct_answers gold_answers best_answer ground_truths expected_result reference references gold
    correct cop final_decision targets target_text outputs solution`),
  ...REPLY_KEYS,
  ...keys("intent sentiment class summary highlights translation"),
];

/** Names of a text that the input is about. */
export const PASSAGE_KEYS =
  keys(`passage passages flores_passage article paragraph paragraphs document documents story narrative excerpt premise
  sentence1 question1 text1 text_a background source_text transcript table contexts retrieved_contexts
  retrieval_context`);

/** Names of a passage beside a question or an instruction. Beside other inputs they may be an author's notes. */
export const SUBJECT_KEYS =
  keys(`abstract dialogue code snippet schema scenario knowledge doc email message review ticket
  body content sentence statement hypothesis problem`);

/** Names of a column or a variable that holds the answer or explains it, which the model must not be shown. */
export const GIVES_AWAY =
  /^(?:expect|gold|reference(?!contexts)|correct|groundtruth|ideal|answer|rubric|criteria|label)|(?:answer|explanation|rationale|solution|reasoning|justification)s?$|^(?:actual)?(?:output|response)$/;

/** Whether a column of this name lists files that a case attaches. */
export const isFileKey = (key: string): boolean =>
  /^(?:(?:input|attached|context)?files|attachments?|fixtures?|(?:image|img|audio|video|pdf)(?:s|\d|url|path|file)?)$/.test(
    key,
  );

/** LangSmith's CSV writes `input_question` for the `question` among its inputs, and `output_answer` likewise. */
export const withoutSide = (key: string): string => key.replace(/^(?:input|output)s?(?=.{3})/, "");

/** Objects that only group a row's columns: promptfoo's `vars`, OpenAI's `item`, and LangSmith's two. */
export const WRAPPERS = ["vars", "item", "inputs", "outputs"];

const WRAPPED = new RegExp(`^(?:${WRAPPERS.join("|")}|input|question)\\.`);

/** A column's name without a prefix such as `vars.`, or the number of a repeat such as `must_include (2)`. */
export function bareName(name: string): string {
  return name.replace(WRAPPED, "").replace(/ \(\d+\)$/, "");
}

function squeezed(name: string): string {
  const lower = name.normalize("NFKC").trim().toLowerCase();
  // promptfoo's `__expected` holds assertions, and must not pass for `expected`.
  const prefix = lower.startsWith("__") ? "__" : "";
  return prefix + lower.replace(/[\s_*:\p{Cf}-]/gu, "").replace("behaviour", "behavior");
}

/** Normalizes a name, so that `Should Trigger?`, `should-trigger` and `shouldTrigger` give the same key. */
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

/** A name's place in the order of preference. A lower rank wins. */
export function rankOfKey(key: string): number {
  return KNOWN.get(key)?.rank ?? Number.MAX_SAFE_INTEGER;
}

/** Normalizes a keyword that may be in any letter case or width, or end in a full stop. */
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
