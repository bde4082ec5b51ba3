import { excerpt, startsWithPattern } from "@whetstone/core";
import { parseDocument } from "yaml";

import { hasLogic, LOADS_FILE } from "../layouts/template";
import { jsonIn } from "../literal";
import { keywordOf } from "../names";
import { isNested, itemsOf, textAt, textOf, type Value } from "../value";
import { denied, hasNegatingKey } from "./negation";
import { CODE, contains, exact, FILES, type Outcome, regex, weighted } from "./outcome";
import { LANGUAGES, languageOfFile, readCode, type TestScope, UNFILLED } from "./promptfoo-code";

const CODE_TYPES = ["javascript", "python", "ruby", "fn", "eval", "webhook"];
const RUBRIC_TYPES = ["llm-rubric", "grade", "g-eval", "model-graded-closedqa"];
const FACT_TYPES = ["factuality", "model-graded-factuality"];
const CONTAINS = /^(i?)contains(?:-(all|any))?$/;

/** The remaining promptfoo types. In a CSV cell, a prefix that is not a type is part of the expected answer. */
const OTHER_TYPES =
  /^(?:equals|regex|starts-with|file|(?:is|contains)-(?:json|html|sql|xml|refusal|valid-[a-z-]+)|similar(?::\w+)?|levenshtein|rouge-n|bleu|gleu|meteor|cost|latency|perplexity(?:-score)?|classifier|moderation|guardrails|pi|finish-reason|word-count|select-best|max-score|search-rubric|skill-used|(?:answer|conversation)-relevance|(?:context|trace|tool-call)-[a-z\d-]+)$/;

export const isRubric = (type: string): boolean => RUBRIC_TYPES.includes(type) || FACT_TYPES.includes(type);

const isType = (type: string): boolean =>
  [CODE_TYPES, RUBRIC_TYPES, FACT_TYPES].some((types) => types.includes(type)) ||
  CONTAINS.test(type) ||
  OTHER_TYPES.test(type);

/** Parses a CSV cell such as `icontains: paris` as an assertion. Returns null when it has no type prefix. */
export function assertionInCell(cell: string): Map<string, Value> | null {
  const language = languageOfFile(cell.trim());
  if (language) return assertionInCell(`${language}:${cell}`);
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

/** promptfoo reads a schema that is given as text as YAML. */
function schemaOf(text: string): string {
  if (text === "" || jsonIn(text)) return text;
  const document = parseDocument(text);
  return document.errors.length > 0 || /(?:^|\s)\*\w/.test(text) ? text : JSON.stringify(document.toJS());
}

/** Splits at commas, except inside double quotes. Null when a quote is not closed before the next comma. */
function splitValues(text: string): string[] | null {
  const field = /[\s,]*(?:"((?:[^"\\]|\\.|"")*)"\s*(?=,|$)|([^",\s][^,]*)|$)/sy;
  const values: string[] = [];
  while (field.lastIndex < text.length) {
    const [found, quoted, bare = ""] = field.exec(text) ?? [];
    if (found === undefined) return null;
    values.push(quoted?.replace(/\\(["\\])|"(")/g, "$1$2") ?? bare.trim());
  }
  return values;
}

function judged(type: string, text: string, negate: boolean): Outcome {
  const claim = FACT_TYPES.includes(type) ? `The answer agrees with these facts: ${text}` : text;
  return { expectation: negate ? denied(claim) : claim };
}

function outcomesOf(type: string, negate: boolean, value: Value, texts: string[]): Outcome[] {
  const [text = ""] = texts;
  if (type === "is-json" || type === "contains-json")
    return [jsonCheck(isNested(value) ? textOf(value) : schemaOf(text), type === "contains-json", negate)];
  if (type === "equals" && isNested(value)) return [jsonCheck(`{"const": ${textOf(value)}}`, false, negate)];

  const [, ignoreCase, mode] = CONTAINS.exec(type) ?? [];
  const named = `promptfoo's “${excerpt(type, 40)}”`;
  if (ignoreCase === undefined && !isRubric(type) && !["equals", "regex", "starts-with"].includes(type))
    return [/^(?:skill-used|trajectory|trace)/.test(type) ? FILES : { ungraded: named }];
  if (text === "") return [{ ungraded: `${named} with no value` }];
  if (isRubric(type))
    return texts.map((each) => ({ ...judged(type, each, negate), weight: 1 / texts.length }));
  if (type === "equals") return [exact(text, negate)];
  if (ignoreCase === undefined) return [regex(type === "regex" ? text : startsWithPattern(text), negate)];
  // promptfoo defines commas as the separator for the `-all` and `-any` types.
  const values = mode && !Array.isArray(value) ? splitValues(text) : texts;
  if (values === null) return [{ ungraded: `${named} with a quote that is not closed` }];
  return [contains(values.filter(Boolean), mode === "any" ? "any" : "all", ignoreCase === "i", negate)];
}

/** A set's score is the weighted mean of its assertions, so they share the set's weight. */
function readSet(set: Map<string, Value>, scope: TestScope): Outcome[] {
  const inner = itemsOf(set.get("assert")).flatMap((each) =>
    each instanceof Map ? readPromptfooAssertion(each, scope) : [],
  );
  const total = inner.reduce((sum, { weight = 1 }) => sum + weight, 0);
  const threshold = Number(textAt(set, "threshold") || 1);
  const partial = threshold > 0 && threshold < 1 ? { threshold } : undefined;
  if (inner.some((outcome) => outcome.set))
    return [{ ungraded: "sets that may partly fail, inside another set" }];
  return inner.map((outcome) => ({ ...outcome, weight: (outcome.weight ?? 1) / total, set: partial }));
}

export function readPromptfooAssertion(assertion: Map<string, Value>, scope: TestScope): Outcome[] {
  return weighted(assertion, () => readUnweighted(assertion, scope));
}

function readUnweighted(assertion: Map<string, Value>, scope: TestScope): Outcome[] {
  const written = keywordOf(textAt(assertion, "type"));
  const type = written.replace(/^not-/, "");
  if (assertion.has("transform")) return [CODE];
  if (hasNegatingKey(assertion))
    return [{ ungraded: "promptfoo assertions that a key negates (put “not-” before the type)" }];
  const language = LANGUAGES.get(type);
  if (language) return [readCode(assertion, language, written !== type, scope)];
  if (CODE_TYPES.includes(type)) return [CODE];
  if (written === "assert-set") return readSet(assertion, scope);
  const value = assertion.get("value") ?? null;
  const templates = itemsOf(value).map(textOf);
  const path = type === "file" ? `file:${templates[0]}` : templates.find((text) => LOADS_FILE.test(text));
  if (path || assertion.has("$ref"))
    return [
      /\.(?:[cm]?js|ts|py|rb)(?::|$)/.test(path ?? "")
        ? CODE
        : { ungraded: "values kept in another file that was not read" },
    ];
  const texts = templates.map((text) => (hasLogic(text) ? null : scope.fill(text)));
  if (texts.includes(null)) return [UNFILLED];
  // Spaces at the ends of a quoted term are part of it.
  const isTerm = CONTAINS.test(type) || type === "regex";
  const tidy = (text: string | null): string => (isTerm ? text?.replace(/\n+$/, "") : text?.trim()) ?? "";
  const filled = texts.map(tidy).filter((text) => text.trim() !== "");
  return outcomesOf(type, written !== type, value, filled);
}
