import { checkProblem, checkSchema, excerpt, startsWithPattern } from "@whetstone/core";

import { RowFault } from "../table";
import { isNested, itemsOf, textAt, textOf, type Value } from "../value";
import { hasNegatingKey, NEGATED_TWICE, negatedProse, says } from "./negation";
import { contains, exact, FILES, type Outcome, regex } from "./outcome";

type Described = Map<string, Value>;

/** Keys that hold an expectation's text, in order of preference. */
const PROSE_KEYS = [
  "text",
  "expectation",
  "assertion",
  "criterion",
  "criteria",
  "rubric",
  "description",
  "check",
];
const VALUE_KEYS = ["value", "values", "phrase", "phrases", "substring", "expected"];
const FILE_KEYS = ["glob", "path", "file", "command", "script", "tool"];

const TEXT_CHECK =
  /^(?:(?:output|response|answer)_)?(?:must_|should_|does_)?(not_)?(?:(i?contains?|includes?)|(regex|match|matches)|(equals|exact))(?:_(phrase|text|string|pattern|regex|match|all|any))?$/;

const NEGATIVE_TYPE =
  /^(?:(?:must|should|does)_?not|not|never|negative|negated|forbidden|prohibited|avoid|absent|anti_?pattern)(?:_(?:assertion|behaviou?r|check|do|expectation))?$/;

const IGNORE_CASE_KEYS = ["ignorecase", "caseinsensitive"];

/** Whether Whetstone exported this check. Other tools use the key `grader` too, but beside a type or a text. */
export function isOwnCheck(written: Described): boolean {
  return written.has("grader") && !["type", "kind", ...PROSE_KEYS].some((key) => written.has(key));
}

/** A check as Whetstone stores and exports it. */
export function readOwnCheck(written: Described): Outcome {
  const parsed = checkSchema.safeParse(JSON.parse(textOf(written)));
  if (parsed.success) return { check: parsed.data };
  const [issue] = parsed.error.issues;
  const place = issue?.code === "custom" || !issue?.path.length ? "" : ` at “${issue.path.join(".")}”`;
  throw new RowFault(
    `A check is not valid${place}. ${excerpt(issue?.message ?? "", 300).replace(/\.?$/, ".")}`,
  );
}

/** Whether the check ignores letter case, or undefined if the object does not say. */
function ignoresCase(written: Described): boolean | undefined {
  return [true, false].find(
    (answer) => says(written, IGNORE_CASE_KEYS, answer) || says(written, ["casesensitive"], !answer),
  );
}

function flaggedRegex(type: string, pattern: string, written: Described, negate: boolean): Outcome {
  // These types come from dotnet/skills, whose patterns match in any letter case.
  const anyCase = ignoresCase(written) ?? /^output_(?:not_)?matches$/.test(type);
  const given = itemsOf(written.get("flags")).map(textOf).join("") + (anyCase ? "i" : "");
  // `g` and `u` change nothing about whether a pattern matches here.
  if (/[^gimsu]/.test(given)) return { ungraded: "patterns with flags other than i, m and s" };
  const flags = [..."ims"].filter((flag) => given.includes(flag)).join("");
  return regex(flags ? `(?${flags})${pattern}` : pattern, negate);
}

function textCheck(type: string, written: Described, negate: boolean): Outcome | null {
  const [known, , isContains, isRegex, , form] = TEXT_CHECK.exec(type) ?? [];
  if (!known) return null;
  const keys = VALUE_KEYS.filter((key) => key !== "expected" || verdictOf(type, written) === undefined);
  const items = keys.flatMap((key) => itemsOf(written.get(key)));
  const values = items.some(isNested) ? [] : items.map(textOf);
  const wantsPattern = isRegex || form === "pattern" || form === "regex";
  const pattern = textAt(written, "pattern") || textAt(written, "regex") || (wantsPattern && values[0]);
  if (pattern) return flaggedRegex(type, pattern, written, negate);
  const [value] = values;
  if (value === undefined) return null;
  if (!isContains && ignoresCase(written)) return regex(`(?i)${startsWithPattern(value)}\\s*$`, negate);
  if (!isContains) return exact(value, negate);
  return contains(
    values,
    form === "any" || (negate && form !== "all" && values.length > 1) ? "any" : "all",
    ignoresCase(written) ?? true,
    negate,
  );
}

/** `expected: false` says that the check must fail, unless it is all that a text check has to look for. */
function verdictOf(type: string, written: Described): boolean | undefined {
  const expected = written.get("expected");
  const hasOther = [...VALUE_KEYS, "pattern", "regex"].some((key) => key !== "expected" && written.has(key));
  return typeof expected === "boolean" && (hasOther || !TEXT_CHECK.test(type)) ? expected : undefined;
}

/** Reads an expectation that is written as an object. Skill authors use many different keys for these. */
export function readDescribed(written: Described): Outcome {
  if (written.size === 1 && written.has("unsupported")) return { ungraded: textAt(written, "unsupported") };
  const type = (textAt(written, "type") || textAt(written, "kind")).toLowerCase().replace(/[\s-]/g, "_");
  if (/^(?:javascript|python|ruby|bash|shell|code|script)$/.test(type))
    return { ungraded: "code that is not under promptfoo's “assert”" };
  // dotnet/skills passes this whenever the agent said anything.
  if (type === "exit_success") return regex("\\S", false);
  const onFiles = /^(?:not_)?(?:file|dir|command|exit|tool)s?_/.test(type);
  if (onFiles || FILE_KEYS.some((key) => textAt(written, key) !== "")) return FILES;

  const byType = NEGATIVE_TYPE.test(type) || Boolean(TEXT_CHECK.exec(type)?.[1]);
  const byKey = hasNegatingKey(written) || verdictOf(type, written) === false;
  if (byType && byKey) return NEGATED_TWICE;
  const outcome = textCheck(type, written, byType || byKey);
  const prose = PROSE_KEYS.map((key) => textAt(written, key)).find(Boolean);
  // If the pattern is unusable, the judge gets the author's description of it instead.
  if (outcome && !(prose && "check" in outcome && checkProblem(outcome.check))) return outcome;
  const forJudge = /^$|llm|judge|rubric|semantic|behavio|quality/.test(type);
  const expectation = prose ?? (forJudge ? textAt(written, "value") || textAt(written, "name") : "");
  // A description beside a pattern already includes the negation that the type implies.
  const negate = byKey || (byType && !outcome);
  if (expectation) return negate ? negatedProse(expectation, byType) : { expectation };
  return {
    ungraded: type
      ? `assertions of the type “${excerpt(type, 40)}”`
      : "objects with no text for a judge (put quotes around a text that holds “: ”)",
  };
}
