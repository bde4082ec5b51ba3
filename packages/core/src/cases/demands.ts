import { excerpt } from "../text";
import type { CallMatch, Check, ContainsCheck, JsonCheck, ToolCheck } from "./check";

const NAME_CHARS = 160;

/** One thing that a check requires: a short phrase, and the values that it refers to. `Is JSON` has no values. */
export type Demand = [verb: string, values: string[]];

/** The letter of a multiple-choice option: A for index 0, and AA after Z. */
export function optionLetter(index: number): string {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : optionLetter(Math.floor(index / 26) - 1) + last;
}

/** An option as a question lists it: "C. Zinc". */
export function optionLine(options: readonly string[], index: number): string {
  return `${optionLetter(index)}. ${options[index]}`;
}

function containsVerb({ values, mode, ignoreCase, negate }: ContainsCheck): string {
  const verbs = negate
    ? { all: "Forbids together", any: "Forbids" }
    : { all: "Contains", any: "Contains one of" };
  const verb = values.length > 1 ? verbs[mode] : negate ? "Forbids" : "Contains";
  return ignoreCase ? verb : `${verb}, in this letter case`;
}

function jsonDemand({ schema, within, negate }: JsonCheck): Demand {
  const verb = within ? (negate ? "Contains no JSON" : "Contains JSON") : negate ? "Is not JSON" : "Is JSON";
  return schema === null ? [verb, []] : [`${verb} that fits`, [schema]];
}

const FILE_VERBS = {
  any: ["Leaves the file", "Leaves no file"],
  created: ["Creates", "Does not create"],
} as const;
const LANGUAGES = { javascript: "JavaScript", python: "Python" };
const SUBJECTS = {
  transcript: "the transcript",
  "claude-trace": "Claude Code's trace",
  "mock-calls": "the calls to mocks",
  "created-paths": "the created files' paths",
  messages: undefined,
};
const CALLS_VERBS = { exact: "Calls exactly", "in-order": "Calls in this order", any: "Calls in any order" };

const callText = ({ tool, inputMatch }: CallMatch): string =>
  [tool ?? "any tool", inputMatch].filter(Boolean).join(" with ");

function toolVerb({ tool, inputMatch, min, max }: ToolCheck): string {
  const name = tool ?? "tools";
  const withInput = inputMatch === undefined ? "" : " with";
  if (max === 0) return `Never calls ${name}${withInput}`;
  const times = (count: number): string => (count === 1 ? "once" : `${count} times`);
  if (max === undefined) return `Calls ${name}${min === 1 ? "" : ` at least ${times(min)}`}${withInput}`;
  const range =
    min === max ? `exactly ${times(max)}` : min === 0 ? `at most ${times(max)}` : `${min} to ${max} times`;
  return `Calls ${name} ${range}${withInput}`;
}

/** What a check asks of an answer, or of the file that it reads. */
export function demandsOf(check: Check): Demand[] {
  const subject = check.on ? SUBJECTS[check.on] : check.grader === "file" ? undefined : check.path;
  const demands = plainDemands(check);
  return subject === undefined
    ? demands
    : demands.map(([verb, values]) => [`In ${subject}: ${verb}`, values]);
}

/** What results call a check. */
export function nameOfCheck(check: Check): string {
  const described = demandsOf(check).map(([verb, values]) =>
    [verb, values.join(", ")].filter(Boolean).join(" "),
  );
  return check.name ?? excerpt(described.join("; "), NAME_CHARS);
}

function plainDemands(check: Check): Demand[] {
  const anyOf = "oneOf" in check && check.oneOf.length > 1 ? ", one of" : "";
  switch (check.grader) {
    case "terms": {
      const demands: Demand[] = [
        ["Requires", check.required],
        ["Contains", check.expected],
        [`Contains${anyOf}`, check.oneOf],
        ["Forbids", check.forbidden],
      ];
      return demands.filter(([, values]) => values.length > 0);
    }
    case "label":
      return [[`Label${anyOf}`, check.oneOf]];
    case "number":
      return [[`Number${anyOf}`, check.oneOf]];
    case "choice":
      return [[`Option${anyOf}`, check.oneOf.map((index) => optionLine(check.options, index))]];
    case "object":
      return [[`JSON equal to${check.oneOf.length > 1 ? " one of" : ""}`, check.oneOf]];
    case "exact":
      return [[check.negate ? "Anything but" : `Exactly${anyOf}`, check.oneOf]];
    case "contains":
      return [[containsVerb(check), check.values]];
    case "regex":
      if (check.count !== undefined)
        return [[`${check.negate ? "Does not have" : "Has"} exactly ${check.count} of`, [check.pattern]]];
      return [[check.negate ? "Does not match" : "Matches", [check.pattern]]];
    case "json":
      return [jsonDemand(check)];
    case "judge":
      return [["Judge", check.expectations]];
    case "file":
      return [[FILE_VERBS[check.created ? "created" : "any"][check.negate ? 1 : 0], [check.path]]];
    case "tool":
      return [[toolVerb(check), check.inputMatch === undefined ? [] : [check.inputMatch]]];
    case "order":
      return [["Calls in this order", [check.before, check.after].map(callText)]];
    case "calls":
      return [[CALLS_VERBS[check.order], check.tools]];
    case "loaded":
      return [[check.negate ? "Does not load the skill" : "Loads the skill", []]];
    case "command":
      return [["Passes the command", [check.run]]];
    case "code":
      return [
        [`${check.negate ? "Fails" : "Passes"} the ${LANGUAGES[check.language]} check`, [check.source]],
      ];
    case "usage":
      return [[`Takes at most ${check.max.toLocaleString("en-US")} ${check.of}`, []]];
  }
}
