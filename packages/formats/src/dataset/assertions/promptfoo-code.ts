import type { CodeCheck } from "@whetstone/core";

import { hasLogic, LOADS_FILE } from "../layouts/template";
import type { References } from "../table";
import { textAt, textOf, toValue, type Value } from "../value";
import { quote } from "../warnings";
import { CODE, type Outcome } from "./outcome";

/** What an assertion needs from its test. */
export type TestScope = {
  /** Fills a value's placeholders. Null when one has no variable. */
  fill(template: string): string | null;
  /** The test's `vars`, `description` and `metadata`. */
  test(): Map<string, Value>;
  references: References;
};

export const UNFILLED = { ungraded: "templates with logic, or with a variable that the test lacks" };

export const LANGUAGES = new Map<string, CodeCheck["language"]>([
  ["javascript", "javascript"],
  ["fn", "javascript"],
  ["eval", "javascript"],
  ["python", "python"],
]);

const CODE_FILE = /^file:\/\/([^:]+\.(py|[cm]?js))(?::([\w.]+))?$/;

/** These parts of promptfoo's `context` come from its own providers. */
const NOT_GIVEN =
  /\b(?:context|ctx)\s*(?:\??\.|\[["']|\.get\(["'])(providerResponse|provider|logProbs|trace|metadata)\b/;
const LOADS_NEIGHBOUR = /(?:\brequire\s*\(|\bfrom|\bimport\s*\(?)\s*["']\.\.?\/|^\s*from\s+\./m;

export function languageOfFile(value: string): CodeCheck["language"] | undefined {
  const extension = CODE_FILE.exec(value)?.[2];
  return extension === undefined ? undefined : extension === "py" ? "python" : "javascript";
}

type Code = { source: string; entry?: string; name?: string };

function codeInFile(value: string, references: References): Code | Outcome {
  const [, path, extension, entry] = CODE_FILE.exec(value) ?? [];
  if (path === undefined) return CODE;
  const file = references.read(path);
  if (typeof file === "string")
    return { ungraded: `code in ${quote(path)}, which was not read, because ${file}` };
  const name = value.slice("file://".length);
  return { source: file.text(), entry: entry ?? (extension === "py" ? "get_assert" : "default"), name };
}

function inlineCode(value: string, { fill }: TestScope): Code | Outcome {
  if (value.startsWith("package:")) return CODE;
  // promptfoo fails every answer on these, so they measure nothing.
  if (/^\s*(?:async\s*)?\([\w\s,]*\)\s*=>/.test(value) || (value.includes("\n") && !/\breturn\b/.test(value)))
    return { ungraded: "code that returns no result (write the body of a function, with “return”)" };
  const source = hasLogic(value) ? null : fill(value);
  return source === null ? UNFILLED : { source };
}

/** A `javascript` or `python` assertion, whose value is code or names a file of it. */
export function readCode(
  assertion: Map<string, Value>,
  language: CodeCheck["language"],
  negate: boolean,
  scope: TestScope,
): Outcome {
  const value = textOf(assertion.get("value")).trimEnd();
  if (value === "") return { ungraded: "an assertion with no code" };
  const code = LOADS_FILE.test(value) ? codeInFile(value, scope.references) : inlineCode(value, scope);
  if (!("source" in code)) return code;
  const { source, entry, name } = code;
  const absent = NOT_GIVEN.exec(source)?.[1];
  if (absent) return { ungraded: `code that reads ${quote(`context.${absent}`)}` };
  if (LOADS_NEIGHBOUR.test(source)) return { ungraded: "code that imports another of the suite's files" };
  const threshold =
    textAt(assertion, "threshold") === "" ? undefined : Number(textAt(assertion, "threshold"));
  if (threshold !== undefined && !Number.isFinite(threshold))
    return { ungraded: "a threshold that is not a number" };
  const hasContext = entry !== undefined || /\b(?:context|arguments)\b/.test(source);
  const given = textOf(
    toValue({ entry, threshold, ...(hasContext && { config: assertion.get("config"), test: scope.test() }) }),
  );
  return {
    check: {
      ...{ grader: "code", runner: "promptfoo", language: languageOfFile(value) ?? language, source },
      ...(given !== "{}" && { given }),
      ...(negate && { negate }),
      ...(name && { name }),
    },
  };
}
