// What whetstone.yaml can hold. The reader and the published JSON Schema both come from this definition.

import { LIMITS, OPTIONS } from "@whetstone/core";
import { isBareClaudeName } from "@whetstone/models";
import { z } from "zod";

import { FLAGS, type Flag } from "../options/flags";

export const CONFIG_FILE = "whetstone.yaml";
export const SCHEMA_FILE = "whetstone.schema.json";

export const keyOf = ({ flag }: Flag): string => flag.slice(2).replace(/ .*/, "");

/** The flags that the file can stand in for, apart from models. None names an address, a program or a path. */
const SETTING_KEYS = [
  ...["repeats", "max-calls", "max-cost", "max-output-tokens", "workers", "timeout", "seed"],
  "temperature",
  ...["harness", "sandbox", "load", "max-turns", "time-limit"],
];

const PROGRAM = /^(command|claude-code|codex)\//i;

function modelFor(flag: string): z.ZodType<string> {
  const error = "Give one model's name, such as openai/ID.";
  return z
    .string(error)
    .trim()
    .refine(
      (name) => !PROGRAM.test(name) && !isBareClaudeName(name),
      `This names a program that runs outside the sandbox, which a file that a pull request can edit must not choose. Give it with ${flag}, or name a provider's model here, such as anthropic/ID.`,
    )
    .regex(/^[^,/]+\/[^,]+$/, error)
    .refine((name) => !/\p{C}/u.test(name), error)
    .meta({ not: { pattern: PROGRAM.source } });
}

function settingFor({ setting, schema }: Flag): z.ZodType {
  if (!setting || !schema) throw new Error("Only a flag of the core's settings can be in the file.");
  if (!OPTIONS[setting].unit) return schema;
  // The core's schema counts milliseconds, and the file counts seconds.
  return z
    .number("Give a number of seconds.")
    .positive("Give a number of seconds above 0.")
    .superRefine((seconds, context) => {
      for (const { message } of schema.safeParse(seconds).error?.issues ?? []) context.addIssue(message);
    });
}

/** One value stands for a list of one. */
const listOf = <Item>(item: z.ZodType<Item>, error: string, most = 10_000) =>
  z.preprocess(
    (value) => (typeof value === "string" ? [value] : value),
    z
      .array(item, error)
      .max(most, error)
      .meta({ type: ["array", "string"] }),
  );

const scoreError = "Give a score from 0 to 1, such as 0.8.";
const score = z.number(scoreError).min(0, scoreError).max(1, scoreError);
const rateError = "Give US dollars for a million tokens, as a number such as 2.5.";
const rate = z.number(rateError).min(0, rateError);
const pathError = "Give a path as text, in quotes if it starts with a sign or is a number.";
const path = z.string(pathError).min(1, pathError);

export const priceSchema = z.strictObject(
  { input: rate, output: rate, "cache-read": rate.optional(), "cache-write": rate.optional() },
  "Write a price as { input: 2.5, output: 10 }.",
);

const optional = <Value>(schema: z.ZodType<Value>, description: string) =>
  schema.nullish().describe(description);

export const fileSchema = z.strictObject(
  {
    model: optional(
      modelFor("--model"),
      "The model for every role that has none of its own, such as openai/ID.",
    ),
    models: optional(
      listOf(
        modelFor("--models"),
        `Give a list of up to ${LIMITS.targetModels} models.`,
        LIMITS.targetModels,
      ),
      "The target models, which answer the cases.",
    ),
    "judge-model": optional(modelFor("--judge-model"), "The model that decides on written expectations."),
    "improver-model": optional(
      modelFor("--improver-model"),
      "The model with which optimize proposes changes.",
    ),
    prices: optional(
      z.record(
        z.string(),
        priceSchema,
        "Under it, write lines such as openai/ID: { input: 2.5, output: 10 }.",
      ),
      "US dollars for a million tokens, by model.",
    ),
    floor: optional(score, "The lowest score with which a task suite passes a check."),
    floors: optional(
      z.record(z.string(), score, "Under it, write lines such as my-skill: 0.8. For all skills, use floor."),
      "The floors of single skills, by name, in place of floor.",
    ),
    skip: optional(
      listOf(path, "Give a list of folders, such as [drafts/]."),
      "What a check leaves alone, as the lines of a .gitignore in this folder.",
    ),
    suites: optional(
      z.record(
        z.string(),
        listOf(path, "Give a list of paths, such as [tests/cases.csv]."),
        "Under it, write lines such as my-skill: [tests/cases.csv].",
      ),
      "More suites for a skill, by its name or its folder. Paths start at this file's folder.",
    ),
    ...Object.fromEntries(
      FLAGS.filter((row) => SETTING_KEYS.includes(keyOf(row))).map((row) => [
        keyOf(row),
        optional(settingFor(row), row.help),
      ]),
    ),
  },
  "The file must be lines of keys and values, such as model: openai/ID.",
);

export type ConfigFile = z.infer<typeof fileSchema>;

export function jsonSchema(): object {
  const schema = z.toJSONSchema(fileSchema, { target: "draft-7" });
  // A file that has only comments is null.
  return { title: CONFIG_FILE, ...schema, type: ["object", "null"] };
}
