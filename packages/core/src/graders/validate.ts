import { z } from "zod";

import { type Check, OTHER_TEXTS } from "../cases/check";
import type { CaseFile } from "../cases/work";
import { WORKSPACE_ROOT } from "../sandbox";
import { storable } from "../text";
import { parseJson } from "./answer/json-in-text";
import { expectedNumber } from "./number";
import { ruleProblem } from "./timed/problem";

/** Why a check's pattern or schema cannot be used, as a sentence, or null. */
export function checkProblem(check: Check): string | null {
  if (check.grader === "json" && check.schema !== null)
    return ruleProblem({ kind: "schema", source: check.schema });
  const problems = patternsOf(check).map((source) => source && ruleProblem({ kind: "pattern", source }));
  return problems.find(Boolean) ?? null;
}

function patternsOf(check: Check): (string | undefined)[] {
  if (check.grader === "regex") return [check.pattern];
  if (check.grader === "tool") return [check.inputMatch];
  if (check.grader === "order") return [check.before.inputMatch, check.after.inputMatch];
  return check.grader === "command" ? [check.outputMatch] : [];
}

const text = z
  .string()
  .overwrite(storable)
  .refine((value) => value.trim() !== "", "A check has an empty value. Fill it in, or remove it.");
const texts = z.array(text);
const someTexts = texts.min(1, "A check has no value. Add one, or remove the check.");
const number = text
  .refine((value) => expectedNumber(value) !== null, "A number check takes numbers, such as 42 or -0.5.")
  .overwrite((value) => expectedNumber(value) ?? value);
const objectText = text.refine(
  (value) => parseJson(value).some((parsed) => typeof parsed === "object" && parsed !== null),
  'An expected JSON value must be an object or a list, such as {"city": "Oslo"}.',
);
const negate = z.literal(true).optional();

const WEIGHT = "A check's weight must be a number from 0 to 1,000,000.";
const mark = z.literal(true).optional();

const staysInside = (path: string): boolean =>
  !/^[/\\~]|^[a-z]:/i.test(path) && !path.split(/[/\\]/).includes("..");
const fromWorkspace = (path: string): string => path.replace(new RegExp(`^${WORKSPACE_ROOT}/`), "");
const workspacePath = text
  .overwrite(fromWorkspace)
  .refine(staysInside, "A path must stay inside the workspace. Write it without .. or a leading slash.");

export const caseFileSchema: z.ZodType<CaseFile, CaseFile> = z.object({
  path: workspacePath,
  hash: z.string().regex(/^[0-9a-f]{64}$/),
  size: z.int().min(0),
  executable: mark,
});

const COUNT = "A number of tool calls must be a whole number, 0 or more.";
const count = z.int(COUNT).min(0, COUNT);
const callMatch = z.object({ tool: text.nullable(), inputMatch: text.optional() });

const anyCheck = z.object({
  weight: z.number(WEIGHT).min(0, WEIGHT).max(1_000_000, WEIGHT).optional(),
  name: text.optional(),
  skillOnly: mark,
  bothArms: mark,
});
const weighted = anyCheck.extend({
  path: workspacePath.optional(),
  on: z.enum(OTHER_TEXTS).optional(),
});

const THRESHOLD = "A threshold must be a number from 0 to 1, such as 0.75.";
export const thresholdSchema: z.ZodNumber = z.number(THRESHOLD).min(0, THRESHOLD).max(1, THRESHOLD);

const checkShape: z.ZodType<Check, Check> = z.discriminatedUnion("grader", [
  weighted
    .extend({
      grader: z.literal("terms"),
      required: texts,
      expected: texts,
      oneOf: texts,
      forbidden: texts,
    })
    .refine(
      ({ required, expected, oneOf, forbidden }) => [required, expected, oneOf, forbidden].flat().length > 0,
      "A terms check has no term. Add one, or remove the check.",
    ),
  weighted.extend({ grader: z.literal("label"), oneOf: someTexts }),
  weighted.extend({ grader: z.literal("exact"), oneOf: someTexts, negate }),
  weighted.extend({
    grader: z.literal("number"),
    oneOf: z.array(number).min(1, "A number check has no number."),
  }),
  weighted
    .extend({
      grader: z.literal("choice"),
      options: texts.min(2, "A multiple-choice check needs at least two options."),
      oneOf: z.array(z.int().min(0)).min(1, "A multiple-choice check has no right option. Mark one."),
    })
    .refine(
      ({ options, oneOf }) => oneOf.every((index) => index < options.length),
      "A multiple-choice check marks an option that it does not have. Options are counted from 0.",
    ),
  weighted.extend({
    grader: z.literal("object"),
    oneOf: z.array(objectText).min(1, "A check has no expected JSON. Add it, or remove the check."),
  }),
  weighted.extend({
    grader: z.literal("contains"),
    values: someTexts,
    mode: z.enum(["all", "any"]),
    ignoreCase: z.boolean(),
    negate: z.boolean(),
  }),
  weighted.extend({
    grader: z.literal("regex"),
    pattern: text,
    negate: z.boolean(),
    count: z.int().min(0).optional(),
  }),
  weighted.extend({ grader: z.literal("json"), schema: text.nullable(), within: z.boolean(), negate }),
  weighted.extend({ grader: z.literal("judge"), expectations: someTexts }),
  anyCheck.extend({ grader: z.literal("file"), path: workspacePath, created: mark, negate }),
  anyCheck
    .extend({ grader: z.literal("tool"), ...callMatch.shape, min: count, max: count.optional() })
    .refine(({ min, max = min }) => min <= max, "A tool check's min is above its max, so it can never pass."),
  anyCheck.extend({ grader: z.literal("order"), before: callMatch, after: callMatch }),
  anyCheck.extend({
    grader: z.literal("calls"),
    tools: someTexts,
    order: z.enum(["exact", "in-order", "any"]),
  }),
  anyCheck.extend({ grader: z.literal("loaded"), negate }),
  anyCheck.extend({
    grader: z.literal("command"),
    run: text,
    files: z.array(caseFileSchema).optional(),
    exitCode: z.int().optional(),
    outputMatch: text.optional(),
    timeoutMs: z.number().gt(0).max(3_600_000).optional(),
    stdin: z.literal("messages").optional(),
  }),
  anyCheck.extend({
    grader: z.literal("code"),
    runner: z.enum(["promptfoo", "waza"]),
    language: z.enum(["javascript", "python"]),
    source: text,
    given: objectText.optional(),
    negate,
  }),
  anyCheck.extend({
    grader: z.literal("usage"),
    of: z.enum(["turns", "tokens", "seconds"]),
    max: z.number().min(0),
  }),
]);

/** Validates a check that a person or a model wrote. Any check that passes can be graded. */
export const checkSchema: z.ZodType<Check, Check> = checkShape.superRefine((check, context) => {
  const message = checkProblem(check);
  if (message !== null) context.addIssue({ code: "custom", message });
});
