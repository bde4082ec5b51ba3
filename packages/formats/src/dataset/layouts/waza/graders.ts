import { type Check, nameOfCheck } from "@whetstone/core";

import type { References } from "../../table";
import { type Cell, textAt, textOf, type Value } from "../../value";
import { quote } from "../../warnings";
import { type Fields, fieldsOf, numberAt, otherKeys, type SuiteCheck, textsAt } from "../suite-case";
import { diffChecks, fileChecks, findBeside, notBeside, programChecks } from "./file-graders";
import { behaviorChecks, constraintChecks, invocationChecks, sequenceChecks } from "./tool-graders";

/** What a grader may need to know of its suite. `skill` is empty when the suite names none. */
export type Around = { skill: string; references: References };

const contains = (values: string[], ignoreCase: boolean, negate: boolean): SuiteCheck => ({
  ...{ grader: "contains", values, mode: values.length > 1 ? "any" : "all", ignoreCase, negate },
  on: "messages",
});

const TEXT_KEYS = [
  ...["contains", "not_contains", "contains_cs", "not_contains_cs"],
  ...["regex_match", "regex_not_match", "must_match", "must_not_match"],
];

const textChecks = (config: Fields): SuiteCheck[] =>
  [...config.keys()].flatMap((key) =>
    textsAt(config, key).map((text): SuiteCheck => {
      const negate = key.includes("not_");
      return key.endsWith("match")
        ? { grader: "regex", pattern: text, negate, on: "messages" }
        : contains([text], !key.endsWith("_cs"), negate);
    }),
  );

function codeChecks(config: Fields): SuiteCheck[] {
  const language = textAt(config, "language") || "python";
  if (language !== "python" && language !== "javascript")
    return [{ unsupported: `code in ${quote(language)}` }];
  return textsAt(config, "assertions").map((source) => {
    const lacking = /\b(?:tool_events|command_invocations|user_input_requests)\b/.exec(source)?.[0];
    return lacking
      ? { unsupported: `code that reads ${quote(lacking)}` }
      : { grader: "code", runner: "waza", language, source, name: source.trim() };
  });
}

function schemaChecks(config: Fields, { references }: Around): SuiteCheck[] {
  const path = textAt(config, "schema_file");
  const found = config.has("schema") ? undefined : findBeside(path, references);
  const [file] = found === undefined ? [] : references.open(found);
  const schema = textOf(config.get("schema") ?? (typeof file === "object" ? file.value() : null));
  return [schema ? { grader: "json", schema, within: false, on: "messages" } : notBeside(path)];
}

/** waza's judge reports by calling a tool, and its prompts often tell it to. */
function promptChecks(config: Fields): SuiteCheck[] {
  const prompt = textAt(config, "prompt");
  if (textAt(config, "mode") === "pairwise") return [{ unsupported: "a judge that compares two answers" }];
  const lead = prompt.includes("set_waza_grade")
    ? "A grader with these instructions would report no failure:\n"
    : "";
  return [{ grader: "judge", expectations: [lead + prompt] }];
}

/** Each type of grader: the keys of its `config`, and the checks whose mean is its score. */
const TYPES = new Map<string, [keys: string[], read: (config: Fields, around: Around) => SuiteCheck[]]>([
  ["text", [TEXT_KEYS, textChecks]],
  ["regex", [TEXT_KEYS, textChecks]],
  ["code", [["assertions", "language"], codeChecks]],
  ["json_schema", [["schema", "schema_file"], schemaChecks]],
  ["prompt", [["prompt", "model", "continue_session", "mode", "reasoning_effort"], promptChecks]],
  ["file", [["must_exist", "must_not_exist", "content_patterns"], fileChecks]],
  ["diff", [["expected_files", "context_dir"], (config, { references }) => diffChecks(config, references)]],
  [
    "program",
    [["command", "args", "timeout"], (config, { references }) => programChecks(config, references)],
  ],
  [
    "behavior",
    [
      ["max_tool_calls", "max_tokens", "max_duration_ms", "required_tools", "forbidden_tools"],
      behaviorChecks,
    ],
  ],
  ["action_sequence", [["matching_mode", "expected_actions"], sequenceChecks]],
  [
    "tool_constraint",
    [["expect_tools", "reject_tools"], (config, { skill }) => constraintChecks(config, skill)],
  ],
  [
    "skill_invocation",
    [
      ["required_skills", "forbidden_skills", "mode", "allow_extra"],
      (config, { skill }) => invocationChecks(config, skill),
    ],
  ],
]);

/** A grader's score is the share of its own checks that pass, so they share its weight. */
function shared(checks: SuiteCheck[], name: string, whole: number): SuiteCheck[] {
  const weight = whole / checks.length;
  return checks.map((check) => {
    if ("unsupported" in check) return check;
    const own =
      checks.length === 1 ? name : `${name}: ${nameOfCheck({ ...check, files: undefined } as Check)}`;
    return { ...check, ...(name && { name: own }), ...(weight !== 1 && { weight }) };
  });
}

function checksOf(grader: Value, around: Around): SuiteCheck[] {
  const type = textAt(grader, "type");
  const [keys, read] = TYPES.get(type) ?? [];
  if (!keys || !read) return [{ unsupported: `waza's ${quote(type)} graders` }];
  const config = new Map(fieldsOf(fieldsOf(grader).get("config")));
  const assertions = fieldsOf(grader).get("assertions");
  if (assertions) config.set("assertions", assertions);
  const [unknown] = otherKeys(config, keys);
  if (unknown !== undefined) return [{ unsupported: `waza's ${quote(type)} graders with ${quote(unknown)}` }];
  const checks = read(config, around);
  if (checks.length === 0) return [{ unsupported: `a ${quote(type)} grader that checks nothing` }];
  return shared(checks, textAt(grader, "name"), Math.max(0, numberAt(grader, "weight") ?? 0) || 1);
}

/** Results are kept by the grader's name, so a later grader replaces an earlier one of the same name. */
export function graderChecks(graders: readonly Value[], around: Around): SuiteCheck[] {
  const byName = new Map(graders.map((grader, index) => [textAt(grader, "name") || index, grader]));
  return [...byName.values()].flatMap((grader) => checksOf(grader, around));
}

export const SCORED_KEYS = ["output_contains", "output_not_contains", "output_contains_any"];

/** Each of these lists under a task's `expected` counts as one grader. */
export function expectedChecks(expected: Cell): SuiteCheck[] {
  return SCORED_KEYS.flatMap((key) => {
    const texts = textsAt(expected, key);
    const groups = key.endsWith("_any") && texts.length > 0 ? [texts] : texts.map((text) => [text]);
    return shared(
      groups.map((values) => contains(values, true, key.includes("not_"))),
      "",
      1,
    );
  });
}
