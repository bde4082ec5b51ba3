import type { Grade, JsonCheck } from "../cases/check";
import { jsonInText, parseJson } from "./answer/json-in-text";
import { fail, negated, PASS } from "./outcome";
import type { RuleRunner } from "./timed/runner";

/** In prose, `[1]` is a citation and `[ ]` a box to tick. */
function valuesWithin(answer: string, schema: string | null): unknown[] {
  const standsAlone = /^[ \t]*\[[\d\s,.-]*\][ \t]*$/m.test(answer);
  const isProse = (value: unknown): boolean =>
    Array.isArray(value) && value.every((item) => typeof item === "number");
  const values = jsonInText(answer);
  return standsAlone || schema?.includes('"array"') ? values : values.filter((value) => !isProse(value));
}

export async function gradeJson(
  { schema, within, negate }: JsonCheck,
  answer: string,
  runRule: RuleRunner,
): Promise<Grade> {
  const values = within ? valuesWithin(answer, schema) : parseJson(answer);
  const faults =
    schema === null || values.length === 0
      ? values.map(() => null)
      : await runRule({ kind: "schema", source: schema }, values, answer);
  const holds = faults.includes(null);
  if (negate) {
    const what = schema === null ? "JSON" : "JSON that fits the schema";
    return negated(answer, holds, `The answer must not ${within ? "contain" : "be"} ${what}.`);
  }
  if (holds) return PASS;
  if (values.length > 0) return fail(`The JSON does not fit the schema: ${faults.at(-1)}.`);
  return fail(
    within
      ? "The answer contains no JSON object or list."
      : "The answer must be valid JSON and nothing else, with no code fence.",
  );
}
