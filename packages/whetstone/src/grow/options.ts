import { InputError, OptionError } from "@whetstone/core";
import { z } from "zod";

import { FLAGS, optionNameOf } from "../options/flags";
import { CALLER_SCHEMAS, check as checkOption, SCHEMAS, valueOfFlag } from "../options/read";
import type { DatasetOptions, EvaluateOptions } from "../options/types";

/** Something that happened while cases were drafted, harvested or accepted. `text` says it as the command line does. */
export type GrowEvent = { type: "plan" | "message" | "warning" | "error"; text: string };

type Following = Pick<EvaluateOptions, "signal" | "commandLine"> & { onEvent?: (event: GrowEvent) => void };

/** The options that `draft` and `harvest` share. */
export type DraftsOptions = Following &
  Pick<EvaluateOptions, "model" | "baseUrl" | "header" | "price" | "maxCalls" | "maxCost"> & {
    /** The path of a SKILL.md, its folder, or a zip of that. */
    skill: string;
    /** The file to write, whose name ends in `.drafts.yaml`. Without it, the library writes none. */
    out?: string;
    /** A dashboard, on whose Drafts tab the drafts then wait. */
    server?: string;
    /** The names of its datasets. By default, those that are linked to the skill. */
    dataset?: string | string[];
    /** Plans, and calls, writes and sends nothing. */
    dryRun?: boolean;
  };

export type DraftOptions = DraftsOptions &
  DatasetOptions & {
    /** The path of the dataset to grow. By default, the skill's only suite. */
    cases?: string;
    /** What to draft for a skill that has no dataset yet. */
    kind?: "task" | "trigger";
    /** How many cases to ask for, up to 30. */
    count?: number;
    /** What the new cases should cover. */
    focus?: string;
    /** Aims at the sections that no case exercises. */
    uncovered?: boolean;
    /** A folder of other skills. */
    rivals?: string;
    /** Aims at the near misses of the rival that has this name. */
    nearMissesOf?: string;
  };

export type HarvestOptions = DraftsOptions & {
  /** The most requests to keep, up to 200. */
  count?: number;
};

export type AcceptOptions = Following &
  DatasetOptions & {
    /** The path of the dataset. A file that does not exist is made. */
    cases: string;
    /** The drafts to accept, in place of those that the file marks. */
    ids?: number[];
    /** Accepts every draft. */
    all?: boolean;
    /** Says what would be added, and writes nothing. */
    dryRun?: boolean;
  };

const upTo = (most: number): z.ZodType => {
  const error = `--count must be a whole number from 1 to ${most}.`;
  return z.int(error).min(1, error).max(most, error);
};

/** Checks of the options that `eval` has too. */
function rowsOf(
  wanted: (name: string, group: string) => boolean,
): Record<string, (value: unknown) => unknown> {
  const rows = FLAGS.map((row) => [optionNameOf(row.flag), row] as const).filter(([name, { group }]) =>
    wanted(name, group),
  );
  return Object.fromEntries(
    rows.map(([name, row]) => [name, (value: unknown) => valueOfFlag(name, row, value)]),
  );
}

const READING = rowsOf((_, group) => group === "dataset");
const SHARED = {
  ...rowsOf((name) =>
    ["model", "baseUrl", "header", "price", "maxCalls", "maxCost", "server", "out"].includes(name),
  ),
  ...{ skill: SCHEMAS.path, dataset: SCHEMAS.list },
};

const TAKEN = {
  draft: {
    ...{ ...SHARED, ...READING, cases: SCHEMAS.path, rivals: SCHEMAS.path, count: upTo(30) },
    ...{ uncovered: SCHEMAS.nothing, nearMissesOf: SCHEMAS.text },
    kind: z.enum(["task", "trigger"], "It must be task or trigger."),
    focus: z
      .string("It must be text.")
      .trim()
      .max(500, "--focus can have at most 500 characters. Shorten it."),
  },
  harvest: { ...SHARED, count: upTo(200) },
  accept: {
    ...{ ...READING, cases: SCHEMAS.path, all: SCHEMAS.nothing },
    ids: z.array(
      z.int("--ids must list the numbers of drafts, as in 1,4,5."),
      "It must be a list of numbers.",
    ),
  },
};

/** Checks a caller's options. Throws an `OptionError` that names the first one that is wrong. */
export function readGrowOptions<Options>(command: keyof typeof TAKEN, options: Options): Options {
  if (typeof options !== "object" || options === null) throw new InputError("The options must be an object.");
  const checks = new Map(Object.entries({ ...CALLER_SCHEMAS, dryRun: SCHEMAS.nothing, ...TAKEN[command] }));
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  const entries = given.map(([name, value]) => {
    const check = checks.get(name) as z.ZodType | ((value: unknown) => unknown) | undefined;
    if (!check) throw new OptionError(name, `There is no option named ${name} in ${command}.`);
    return [name, typeof check === "function" ? check(value) : checkOption(name, check, value)];
  });
  const read = Object.fromEntries(entries);
  if (command === "accept" ? !read.cases : !read.skill) {
    const [name, flag] = command === "accept" ? ["cases", "--eval-set"] : ["skill", "--skill-path"];
    throw new OptionError(name, `It is required. Give ${flag}.`);
  }
  return read as Options;
}
