import type { Check, ContainsCheck, JsonCheck } from "./check";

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

/** What a check asks of an answer. */
export function demandsOf(check: Check): Demand[] {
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
      return [[check.negate ? "Does not match" : "Matches", [check.pattern]]];
    case "json":
      return [jsonDemand(check)];
    case "judge":
      return [["Judge", check.expectations]];
  }
}
