import { excerpt, startsWithPattern } from "@whetstone/core";
import { hasLogic, LOADS_FILE } from "../layouts/template";
import { keywordOf } from "../names";
import { isNested, itemsOf, textAt, textOf, type Value } from "../value";
import { denied, hasNegatingKey } from "./negation";
import { CODE, contains, exact, FILES, type Outcome, regex } from "./outcome";

/** Fills a value's placeholders from its row. Null when one has no variable. */
export type Fill = (template: string) => string | null;

const CODE_TYPES = ["javascript", "python", "ruby", "fn", "eval", "webhook"];
const RUBRIC_TYPES = ["llm-rubric", "grade", "g-eval", "model-graded-closedqa"];
const FACT_TYPES = ["factuality", "model-graded-factuality"];
const CONTAINS = /^(i?)contains(?:-(all|any))?$/;

/** In a CSV cell, any other text before a colon is part of the answer that is expected. */
const OTHER_TYPES =
  /^(?:equals|regex|starts-with|file|(?:is|contains)-(?:json|html|sql|xml|refusal|valid-[a-z-]+)|similar(?::\w+)?|levenshtein|rouge-n|bleu|gleu|meteor|cost|latency|perplexity(?:-score)?|classifier|moderation|guardrails|pi|finish-reason|word-count|select-best|max-score|search-rubric|skill-used|(?:answer|conversation)-relevance|(?:context|trace|tool-call)-[a-z\d-]+)$/;

const isType = (type: string): boolean =>
  [CODE_TYPES, RUBRIC_TYPES, FACT_TYPES].some((types) => types.includes(type)) ||
  CONTAINS.test(type) ||
  OTHER_TYPES.test(type);

/** The assertion that a CSV cell such as `icontains: paris` spells. Null when it has no prefix. */
export function assertionInCell(cell: string): Map<string, Value> | null {
  const [, not = "", type = "", value = ""] =
    /^(not-)?([a-z][a-z\d-]{0,40})(?:\([\d.]+\))?(?::(.*))?$/is.exec(cell.trim()) ?? [];
  // “Cost” alone may well be an answer, but no answer is “is-json”.
  if (!isType(type.toLowerCase()) || (!cell.includes(":") && !type.includes("-"))) return null;
  if (type !== type.toLowerCase() && !CONTAINS.test(type.toLowerCase()) && !type.includes("-")) return null;
  return new Map([
    ["type", (not + type).toLowerCase()],
    ["value", value.trim()],
  ]);
}

function jsonCheck(schema: string, within: boolean, negate: boolean): Outcome {
  return { check: { grader: "json", schema: schema || null, within, ...(negate && { negate }) } };
}

function judged(type: string, text: string, negate: boolean): Outcome {
  const claim = FACT_TYPES.includes(type) ? `The answer agrees with these facts: ${text}` : text;
  return { expectation: negate ? denied(claim) : claim };
}

function outcomesOf(type: string, negate: boolean, value: Value, texts: string[]): Outcome[] {
  const [text = ""] = texts;
  if (type === "is-json" || type === "contains-json")
    return [jsonCheck(isNested(value) ? textOf(value) : text, type === "contains-json", negate)];
  if (type === "equals" && isNested(value)) return [jsonCheck(`{"const": ${textOf(value)}}`, false, negate)];

  const [, ignoreCase, mode] = CONTAINS.exec(type) ?? [];
  const isRubric = RUBRIC_TYPES.includes(type) || FACT_TYPES.includes(type);
  const named = `promptfoo's “${excerpt(type, 40)}”`;
  if (ignoreCase === undefined && !isRubric && !["equals", "regex", "starts-with"].includes(type))
    return [/^(?:skill-used|trajectory|trace)/.test(type) ? FILES : { ungraded: named }];
  if (text === "") return [{ ungraded: `${named} with no value` }];
  if (isRubric) return texts.map((each) => judged(type, each, negate));
  if (type === "equals") return [exact(text, negate)];
  if (ignoreCase === undefined) return [regex(type === "regex" ? text : startsWithPattern(text), negate)];
  // Here the file's own format says that commas separate the values.
  const values = mode && !Array.isArray(value) ? text.split(",").map((each) => each.trim()) : texts;
  return [contains(values.filter(Boolean), mode === "any" ? "any" : "all", ignoreCase === "i", negate)];
}

export function readPromptfooAssertion(assertion: Map<string, Value>, fill: Fill): Outcome[] {
  const written = keywordOf(textAt(assertion, "type"));
  const type = written.replace(/^not-/, "");
  if (CODE_TYPES.includes(type) || assertion.has("transform")) return [CODE];
  if (textAt(assertion, "weight") === "0") return [{ ungraded: "assertions of weight 0" }];
  if (hasNegatingKey(assertion))
    return [{ ungraded: "promptfoo assertions that a key negates (put “not-” before the type)" }];
  if (type === "assert-set") {
    if (Number(textAt(assertion, "threshold") || 1) < 1)
      return [{ ungraded: "sets of assertions that may partly fail" }];
    const inner = itemsOf(assertion.get("assert"));
    return inner.flatMap((each) => (each instanceof Map ? readPromptfooAssertion(each, fill) : []));
  }
  const value = assertion.get("value") ?? null;
  const templates = itemsOf(value).map(textOf);
  const path = type === "file" ? `file:${templates[0]}` : templates.find((text) => LOADS_FILE.test(text));
  if (path || assertion.has("$ref"))
    return [
      /\.(?:[cm]?js|ts|py|rb)(?::|$)/.test(path ?? "") ? CODE : { ungraded: "values kept in another file" },
    ];
  const texts = templates.map((text) => (hasLogic(text) ? null : fill(text)));
  if (texts.includes(null))
    return [{ ungraded: "templates with logic, or with a variable that the test lacks" }];
  // Spaces at the ends of a quoted term are part of it.
  const isTerm = CONTAINS.test(type) || type === "regex";
  const tidy = (text: string | null): string => (isTerm ? text?.replace(/\n+$/, "") : text?.trim()) ?? "";
  const filled = texts.map(tidy).filter((text) => text.trim() !== "");
  return outcomesOf(type, written !== type, value, filled);
}
