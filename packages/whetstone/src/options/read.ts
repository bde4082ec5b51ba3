import { resolve } from "node:path";

import { InputError, OptionError, type Price, type Tuning } from "@whetstone/core";
import { writeZip } from "@whetstone/formats/package";
import type { GraderFunction } from "@whetstone/targets";
import { closest, distance } from "fastest-levenshtein";
import { z } from "zod";

import { FLAGS, type Flag, optionNameOf, type RunCommand } from "./flags";
import type { EvaluateOptions, OptimizeOptions, Plugin } from "./types";

/** The values of a run's flags, by their names in camel case. They are plain JSON, so a journal can hold them. */
export type RunFlags = Omit<
  EvaluateOptions & OptimizeOptions,
  | "skill"
  | "cases"
  | "target"
  | "graders"
  | "optimizer"
  | "signal"
  | "onEvent"
  | "commandLine"
  | "baseline"
  | ListName
> & {
  baseline?: string;
  /** Which of these values came from whetstone.yaml, and that file's prices. */
  fromFile?: { names: string[]; prices: Readonly<Record<string, Price>> };
} & Partial<Record<ListName, string[]>>;

type ListName = "models" | "price" | "column" | "disablePlugin" | "mount" | "header";

/** A caller's options, checked and sorted by what becomes of them. */
export type Given = {
  flags: RunFlags;
  /** Inputs that were given as values, in the form of the files that they stand for. */
  inline: Partial<Record<InlineName, Uint8Array>>;
  functions: Plugin;
};

type InlineName = "skillPath" | "evalSet" | "baseline";

/** What messages and results call an input that has no path. */
const INLINE_NAMES: Record<InlineName, string> = {
  skillPath: "<skill>",
  evalSet: "<cases>",
  baseline: "<baseline>",
};

const text = z.string("It must be text.");
const texts = z.union(
  [text.transform((one) => [one]), z.array(text)],
  "It must be text, or a list of texts.",
);
const aFunction = <Kind>(): z.ZodType<Kind> =>
  z.custom<Kind>((value) => typeof value === "function", "It must be a function.");

export const SCHEMAS: Record<Flag["takes"], z.ZodType> = {
  path: z.string("It must be a path.").min(1, "It must be a path."),
  text,
  number: z.number("It must be a number."),
  list: texts,
  names: texts.transform((all) => all.flatMap((names) => names.split(",").map((name) => name.trim()))),
  nothing: z.boolean("It must be true or false."),
};

export const gradersSchema = z.array(aFunction<GraderFunction>(), "It must be a list of functions.");

const folderError = "It must be a path as text, or { files } with the text or the bytes of each file.";
const fileSchema = z.union([z.string(), z.instanceof(Uint8Array)], folderError);
const folderSchema = z.object({ files: z.record(z.string(), fileSchema, folderError) }, folderError);
const rowsSchema = z
  .array(z.unknown(), "It must be a path, or a list of rows.")
  .min(1, "The list of rows is empty.");

/** These say how the caller follows the run, and are no settings of it. */
export const CALLER_SCHEMAS: Record<string, z.ZodType> = {
  signal: z.instanceof(AbortSignal, { error: "It must be an AbortSignal." }),
  onEvent: aFunction(),
  commandLine: z.object({ watched: z.boolean() }),
};

/** The library's shorter names for four flags. With text as their value, they are those flags. */
const SHORT_NAMES: Record<string, string> = {
  skill: "skillPath",
  cases: "evalSet",
  optimizer: "improverModel",
  target: "models",
};

const FLAGS_BY_NAME = new Map(
  FLAGS.flatMap((row) =>
    [row.flag, ...(row.aliases ?? [])].map((flag) => [optionNameOf(flag), row] as const),
  ),
);

export function check<Value>(name: string, schema: z.ZodType<Value>, value: unknown): Value {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  throw new OptionError(name, parsed.error.issues[0]?.message ?? "Its value cannot be used.");
}

function zipOfFiles(name: string, value: unknown): Uint8Array {
  const files = Object.entries(check(name, folderSchema, value).files);
  return writeZip(files.map(([path, content]) => ({ path, bytes: Buffer.from(content as Uint8Array) })));
}

function jsonOfRows(name: string, value: unknown): Uint8Array {
  const rows = check(name, rowsSchema, value);
  try {
    // With one row on each line, the line that a message names is the row's number.
    return Buffer.from(`[${rows.map((row) => JSON.stringify(row ?? null)).join(",\n")}]`);
  } catch (cause) {
    throw new OptionError(name, "The rows must be values that JSON can hold.", { cause });
  }
}

function unknownOption(name: string): OptionError {
  const known = [
    ...Object.keys(SHORT_NAMES),
    "graders",
    ...Object.keys(CALLER_SCHEMAS),
    ...FLAGS_BY_NAME.keys(),
  ];
  const meant = closest(name.includes("-") ? optionNameOf(`--${name.replace(/^--/, "")}`) : name, known);
  const hint = distance(name, meant) <= name.length / 2 ? ` Did you mean ${meant}?` : "";
  return new OptionError(name, `There is no option named ${name}.${hint}`);
}

export function valueOfFlag(name: string, row: Flag, value: unknown): unknown {
  if (row.schema) {
    check(name, row.schema, value);
    return value;
  }
  return check(
    name,
    row.choices ? z.enum(row.choices, `It must be one of ${row.choices.join(", ")}.`) : SCHEMAS[row.takes],
    value,
  );
}

/** Checks a caller's options. Throws an `OptionError` that names the first one that is wrong. */
export function readOptions(options: unknown, command: RunCommand | "resume"): Given {
  if (typeof options !== "object" || options === null) throw new InputError("The options must be an object.");
  const flags: Record<string, unknown> = {};
  const given: Given = { flags, inline: {}, functions: {} };
  const givenAs = new Map<string, string>();

  for (const [name, value] of Object.entries(options).filter(([, each]) => each !== undefined)) {
    const forCaller = Object.hasOwn(CALLER_SCHEMAS, name) && CALLER_SCHEMAS[name];
    if (forCaller) {
      check(name, forCaller, value);
      continue;
    }
    if (name === "graders") {
      given.functions.graders = check(name, gradersSchema, value);
      continue;
    }
    const row = FLAGS_BY_NAME.get(SHORT_NAMES[name] ?? name);
    if (!row) throw unknownOption(name);
    if (row.only && command !== "resume" && command !== row.only) {
      throw new OptionError(
        name,
        `Only ${row.only === "eval" ? "evaluate" : row.only} takes it. Leave it out.`,
      );
    }
    const key = optionNameOf(row.flag);
    if (givenAs.has(key))
      throw new OptionError(name, `It is the same option as ${givenAs.get(key)}. Give only one of them.`);
    givenAs.set(key, name);

    if ((name === "target" || name === "optimizer") && typeof value === "function")
      given.functions[name] = value;
    else if (name === "target")
      flags.models = check(
        name,
        z.union([SCHEMAS.names, z.never()], "It must be a function, a model's name or a list of names."),
        value,
      );
    else if (name === "optimizer")
      flags[key] = check(name, z.string("It must be a function or a model's name."), value);
    else if ((key === "skillPath" || key === "baseline" || key === "evalSet") && typeof value !== "string") {
      given.inline[key] = (key === "evalSet" ? jsonOfRows : zipOfFiles)(name, value);
      flags[key] = INLINE_NAMES[key];
    } else flags[key] = valueOfFlag(name, row, value);
  }
  // One model as the target also plays the roles that are not given, as --model does.
  if (givenAs.get("models") === "target" && given.flags.models?.length === 1)
    flags.model ??= given.flags.models[0];
  if (given.flags.out !== undefined && given.flags.resultsDir !== undefined) {
    throw new OptionError(
      "resultsDir",
      "A run has one folder, so --out cannot be used with --results-dir. Give one of them.",
    );
  }
  return given;
}

/** The core's settings that these flags give. */
export function tuningOf(flags: RunFlags): Tuning {
  const values: Record<string, unknown> = flags;
  const given = FLAGS.flatMap(({ flag, setting, schema }) => {
    const value = values[optionNameOf(flag)];
    return setting && value !== undefined ? [[setting, schema?.parse(value)]] : [];
  });
  return Object.fromEntries(given);
}

/** Words that stand in place of a path. */
const NO_PATHS: Record<string, string[]> = { baseline: ["none"], report: ["auto", "none"] };

/** The flags as a journal keeps them, so that a run can be resumed from any working folder. */
export function withAbsolutePaths({ flags, inline }: Pick<Given, "flags" | "inline">): RunFlags {
  const paths = FLAGS.flatMap(({ flag, takes }) => (takes === "path" ? [optionNameOf(flag)] : []));
  const entries = Object.entries(flags).map(([name, value]) => {
    if (name === "mount") return [name, flags.mount?.map((folder) => resolve(folder))];
    const isPath = paths.includes(name) && !(name in inline) && !NO_PATHS[name]?.includes(String(value));
    return [name, isPath ? resolve(String(value)) : value];
  });
  return Object.fromEntries(entries);
}
