import { itemsOf, textAt, textOf, toValue, type Value } from "../../value";
import { quote, quoteAll } from "../../warnings";
import { exactAt, type Fields, fieldsOf, otherKeys, type SuiteCheck, textsAt } from "../suite-case";
import { constraintChecks } from "../waza/tool-graders";

/** The agent has only the one skill, so it cannot load another, whether it must or must not. */
function invocationChecks(config: Fields, skill: string): SuiteCheck[] {
  const [required, disallowed] = [textsAt(config, "required"), textsAt(config, "disallowed")];
  const others = required.filter((name) => name !== skill);
  if (others.length === 0 && required.length > 0) return [{ grader: "loaded" }];
  if (others.length === 0 && disallowed.includes(skill)) return [{ grader: "loaded", negate: true }];
  return [{ unsupported: `calls to other skills (${quoteAll(others.length > 0 ? others : disallowed)})` }];
}

/** Each rule is a pattern for a tool's name, with one for its command or its path. waza's rules say the same. */
function callChecks(config: Fields, skill: string): SuiteCheck[] {
  const [required = [], disallowed = []] = ["required", "disallowed"].map((key) => itemsOf(config.get(key)));
  const [unknown] = [...required, ...disallowed].flatMap((rule) =>
    otherKeys(rule, ["name", "command", "path"]),
  );
  if (unknown !== undefined) return [{ unsupported: `“tool-calls” graders with ${quote(unknown)}` }];
  const asWaza = (rule: Value): object => ({
    tool: rule instanceof Map ? textAt(rule, "name") : textOf(rule),
    command_pattern: exactAt(rule, "command"),
    path_pattern: exactAt(rule, "path"),
  });
  const rules = { expect_tools: required.map(asWaza), reject_tools: disallowed.map(asWaza) };
  return constraintChecks(fieldsOf(toValue(rules)), skill);
}

const fileMatches =
  (negate: boolean) =>
  (config: Fields): SuiteCheck[] => [
    { grader: "regex", pattern: exactAt(config, "pattern"), negate, path: textAt(config, "path") },
  ];

const TYPES = new Map<string, [keys: string[], read: (config: Fields, skill: string) => SuiteCheck[]]>([
  ["completed", [[], () => [{ grader: "regex", pattern: "\\S", negate: false }]]],
  ["file-matches", [["path", "pattern"], fileMatches(false)]],
  ["file-not-matches", [["path", "pattern"], fileMatches(true)]],
  ["skill-invocation", [["required", "disallowed"], invocationChecks]],
  ["tool-calls", [["required", "disallowed"], callChecks]],
]);

/** The checks of a grader that Vally has and dotnet/skills lacks. Null for any other. `skill` is the one that is tested. */
export function vallyChecks(type: string, config: Fields, skill: string): SuiteCheck[] | null {
  const [keys, read] = TYPES.get(type) ?? [];
  return keys && read && otherKeys(config, keys).length === 0 ? read(config, skill) : null;
}
