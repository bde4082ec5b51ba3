import { checkProblem, checkSchema, excerpt } from "@whetstone/core";
import { RowFault } from "../table";
import { isNested, itemsOf, textAt, textOf, type Value } from "../value";
import { CODE, contains, exact, FILES, type Outcome, regex } from "./outcome";

type Described = Map<string, Value>;

/** The most telling first. */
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
  /^(?:(?:output|response|answer)_)?(not_|does_not_)?(?:(i?contains?|includes?)|(regex|match|matches)|(equals|exact))(?:_(phrase|text|string|pattern|regex|match|all|any))?$/;

/** Other tools name a grader too, beside a type or a text. */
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

function textCheck(type: string, written: Described): Outcome | null {
  const [known, not, isContains, isRegex, , form] = TEXT_CHECK.exec(type) ?? [];
  if (!known) return null;
  const negate = Boolean(not);
  const items = VALUE_KEYS.flatMap((key) => itemsOf(written.get(key)));
  const values = items.some(isNested) ? [] : items.map(textOf);
  const wantsPattern = isRegex || form === "pattern" || form === "regex";
  const pattern = textAt(written, "pattern") || textAt(written, "regex") || (wantsPattern && values[0]);
  const matchesCase = written.get("case_sensitive") === true;
  if (pattern) return regex(pattern, negate);
  const [value] = values;
  if (value === undefined) return null;
  if (!isContains) return exact(value, negate);
  return contains(
    values,
    form === "any" || (negate && form !== "all" && values.length > 1) ? "any" : "all",
    !matchesCase,
    negate,
  );
}

/** An object among a case's expectations. Skill authors each have their own keys for these. */
export function readDescribed(written: Described): Outcome {
  const type = (textAt(written, "type") || textAt(written, "kind")).toLowerCase().replace(/[\s-]/g, "_");
  if (/^(?:javascript|python|ruby|bash|shell|code|script)$/.test(type)) return CODE;
  const onFiles = /^(?:not_)?(?:file|dir|command|exit|tool)s?_/.test(type);
  if (onFiles || FILE_KEYS.some((key) => textAt(written, key) !== "")) return FILES;

  const outcome = textCheck(type, written);
  const prose = PROSE_KEYS.map((key) => textAt(written, key)).find(Boolean);
  // Where a pattern cannot be used, the author's own words for it still can.
  if (outcome && !(prose && "check" in outcome && checkProblem(outcome.check))) return outcome;
  const forJudge = /^$|llm|judge|rubric|semantic|behavio|quality/.test(type);
  const expectation = prose ?? (forJudge ? textAt(written, "value") || textAt(written, "name") : "");
  if (expectation) return { expectation };
  return {
    ungraded: type ? `assertions of the type “${excerpt(type, 40)}”` : "objects with no text for a judge",
  };
}
