import { type CodeCheck, excerpt, type Grade, withoutReasoning } from "@whetstone/core";
import { z } from "zod";

import { inlineJavaScript, javaScriptFile } from "./javascript";
import { inlinePython, pythonFile } from "./python";
import type { RunnerRules } from "./rules";

const SHOWN_CHARS = 300;

const givenSchema = z.object({
  /** The function to call, when the source is a whole file. */
  entry: z.string().optional(),
  threshold: z.number().optional(),
  config: z.unknown().optional(),
  test: z.looseObject({ vars: z.unknown().default({}) }).prefault({}),
});

const resultSchema = z.object({ pass: z.boolean(), score: z.number(), reason: z.string() });
type Result = z.infer<typeof resultSchema>;

/** A Python check may also give its result as text, and may spell `pass` as `pass_`. */
function fromPython(value: unknown): unknown {
  if (typeof value !== "string")
    return value instanceof Object && "pass_" in value ? { pass: value.pass_, ...value } : value;
  if (/^(?:true|false)$/i.test(value)) return value.toLowerCase() === "true";
  if (!value.startsWith("{"))
    return Number.isFinite(Number.parseFloat(value)) ? Number.parseFloat(value) : value;
  try {
    return fromPython(JSON.parse(value));
  } catch {
    return value;
  }
}

function resultOf(
  returned: unknown,
  { language }: CodeCheck,
  threshold: number | undefined,
): Result | undefined {
  const value = language === "python" ? fromPython(returned) : returned;
  if (typeof value === "boolean") return { pass: value, score: Number(value), reason: "" };
  if (typeof value === "number")
    return { pass: threshold === undefined ? value > 0 : value >= threshold, score: value, reason: "" };
  const result = resultSchema.safeParse(value).data;
  // promptfoo holds a result object to the threshold only in Python.
  const fallsShort = language === "python" && result && threshold !== undefined && result.score < threshold;
  return fallsShort ? { ...result, pass: false } : result;
}

export const promptfooRules: RunnerRules = (check, { input }, { output }) => {
  const { entry, threshold, config, test } = givenSchema.parse(JSON.parse(check.given ?? "{}"));
  const [inline, file] =
    check.language === "python" ? [inlinePython, pythonFile] : [inlineJavaScript, javaScriptFile];
  const subject = `The check (${excerpt(check.source.trim(), 120)})`;
  const failed = (what: string): Grade => ({ score: 0, feedback: `${subject} ${what}` });
  return {
    program: entry === undefined ? inline(check.source) : file(check.source, entry),
    request: [withoutReasoning(output), { prompt: input, vars: test.vars, test, config }],
    grade(ran) {
      // An error fails the assertion in promptfoo, with `not-` or without.
      if (ran.kind === "threw") return failed(`threw ${excerpt(ran.message, SHOWN_CHARS)}`);
      const result = resultOf(ran.value, check, threshold);
      const gave = `returned ${excerpt(JSON.stringify(ran.value), SHOWN_CHARS)}`;
      if (!result) return failed(`${gave}, which is not a boolean, a number or {pass, score, reason}.`);
      if (check.negate) return result.pass ? failed(`${gave}, and must fail.`) : { score: 1, feedback: "" };
      const score = Math.min(1, Math.max(0, result.score));
      const why = result.reason ? `says: ${excerpt(result.reason, SHOWN_CHARS)}` : `${gave}.`;
      return { score, passed: result.pass, feedback: score === 1 && result.pass ? "" : `${subject} ${why}` };
    },
  };
};
