import { copilotToolName, OUR_TOOLS, ourToolName, textsMatching } from "@whetstone/core";

import { itemsOf, textAt, textOf, type Value } from "../../value";
import { quote, quoteAll } from "../../warnings";
import {
  avoidsTool,
  type Fields,
  isOff,
  lacksTool,
  numberAt,
  type SuiteCheck,
  textsAt,
  usesTool,
} from "../suite-case";

const ORDERS = new Map<string, "exact" | "in-order" | "any">([
  ["exact_match", "exact"],
  ["in_order_match", "in-order"],
  ["any_order_match", "any"],
]);

export function behaviorChecks(config: Fields): SuiteCheck[] {
  const [calls, tokens, ms] = ["tool_calls", "tokens", "duration_ms"].map((key) =>
    numberAt(config, `max_${key}`),
  );
  const checks: SuiteCheck[] = [];
  // A limit of 0 is no limit.
  if (calls) checks.push({ grader: "tool", tool: null, min: 0, max: calls });
  if (tokens) checks.push({ grader: "usage", of: "tokens", max: tokens });
  checks.push(
    ...textsAt(config, "required_tools").map(usesTool),
    ...textsAt(config, "forbidden_tools").map(avoidsTool),
  );
  if (ms) checks.push({ grader: "usage", of: "seconds", max: ms / 1000 });
  return checks;
}

export function sequenceChecks(config: Fields): SuiteCheck[] {
  const names = textsAt(config, "expected_actions");
  const order = ORDERS.get(textAt(config, "matching_mode"));
  const unknown = names.find((name) => !ourToolName(name));
  if (unknown !== undefined) return [lacksTool(unknown)];
  if (!order) return [{ unsupported: "an “action_sequence” grader with no valid “matching_mode”" }];
  return [{ grader: "calls", tools: names.map((name) => ourToolName(name) ?? name), order }];
}

/** The agent has only the one skill. `skill` is its name, if the suite gives it. */
export function invocationChecks(config: Fields, skill: string): SuiteCheck[] {
  const [required, forbidden] = [textsAt(config, "required_skills"), textsAt(config, "forbidden_skills")];
  const others = required.filter((name) => name !== (skill || required[0]));
  if (others.length > 0) return [{ unsupported: `calls to other skills (${quoteAll(others)})` }];
  if (required.length > 1) return [{ unsupported: "several calls to the one skill" }];
  if (required.length === 1)
    return [
      isOff(config, "allow_extra") ? { grader: "tool", tool: "Skill", min: 1, max: 1 } : { grader: "loaded" },
    ];
  if (forbidden.length === 0) return [];
  return [
    forbidden.includes(skill)
      ? { grader: "loaded", negate: true }
      : { unsupported: `calls to other skills (${quoteAll(forbidden)})` },
  ];
}

/** A rule is a pattern for the tool's name, and for some of its arguments. All of them ignore letter case. */
function ruleCheck(rule: Value, rejects: boolean, skill: string): SuiteCheck {
  const tool = rule instanceof Map ? textAt(rule, "tool") : textOf(rule);
  const names = textsMatching(`(?i)${tool}`, OUR_TOOLS.map(copilotToolName));
  if (!names || tool === "") return { unsupported: `the tool pattern ${quote(tool)}` };
  if (names.length === 0) return rejects ? { grader: "tool", tool, min: 0, max: 0 } : lacksTool(tool);
  const patterns = ["command", "path", "skill"]
    .map((key) => ({ key, pattern: textAt(rule, `${key}_pattern`) }))
    .filter(({ pattern }) => pattern !== "");
  const [only = "", other] = names;
  const skillPattern = textAt(rule, "skill_pattern");
  const isThisSkill = skillPattern !== "" && Boolean(textsMatching(`(?i)${skillPattern}`, [skill])?.length);
  if (skillPattern !== "" && !isThisSkill && !rejects)
    return { unsupported: `calls to other skills (${quote(skillPattern)})` };
  if (isThisSkill || (other === undefined && patterns.length === 0))
    return (rejects ? avoidsTool : usesTool)(isThisSkill ? "skill" : only);
  const conditions = [
    `call["name"] in ${JSON.stringify(names)}`,
    ...patterns.map(
      ({ key, pattern }) => `re.search(${JSON.stringify(pattern)}, call["arguments"]["${key}"], re.I)`,
    ),
  ];
  const described = [names.join(" or "), ...patterns.map(({ pattern }) => pattern)].join(" with ");
  return {
    grader: "code",
    runner: "waza",
    language: "python",
    source: `${rejects ? "not " : ""}any(${conditions.join(" and ")} for call in tool_calls)`,
    name: `${rejects ? "Never calls" : "Calls"} ${described}`,
  };
}

export const constraintChecks = (config: Fields, skill: string): SuiteCheck[] => [
  ...itemsOf(config.get("expect_tools")).map((rule) => ruleCheck(rule, false, skill)),
  ...itemsOf(config.get("reject_tools")).map((rule) => ruleCheck(rule, true, skill)),
];
