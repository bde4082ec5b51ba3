// Every flag of `eval`, `optimize` and `resume`. The command line, the library's checks and the reference of flags in the
// docs are all made from this table. A flag's name in camel case is its option in the library.

import {
  AGENT_OPTIONS,
  defaultMethod,
  describeDefault,
  GRADER_NAMES,
  isSearchOption,
  LIMITS,
  METHOD_NAMES,
  OPTION_NAMES,
  OPTIONS,
  type OptionName,
} from "@whetstone/core";
import { ANSWER_FORMS, COLUMN_ROLES, DATASET_FORMATS, ENCODINGS, SEPARATOR_NAMES } from "@whetstone/formats";
import { PROVIDER_NAMES } from "@whetstone/models";
import { BUILT_IN_TARGETS } from "@whetstone/targets";
import { z } from "zod";

export type RunCommand = "eval" | "optimize";

export const GROUPS = {
  inputs: "Inputs",
  comparing: "Comparing",
  dataset: "Reading the dataset (what is not given is detected)",
  calls: "Models and calls",
  agent: "The agent and its sandbox",
  improving: "Improving",
  results: "Results",
};

export type Flag = {
  /** As `--help` shows it, such as `--seed <n>`. */
  flag: string;
  aliases?: string[];
  group: keyof typeof GROUPS;
  help: string;
  byDefault?: string;
  /** How the command line reads its value. `names` are joined by commas, and `list` is a flag that can be repeated. */
  takes: "path" | "text" | "number" | "names" | "list" | "nothing";
  choices?: readonly string[];
  /** Checks the value further. Its message is a whole sentence. */
  schema?: z.ZodType;
  /** The one command that has it. `eval` accepts the flags of the `improving` group too, and ignores them. */
  only?: RunCommand;
  /** It can be given again to `resume`, with a new value. */
  onResume?: true;
  /** The setting of the core that it gives a value to. */
  setting?: OptionName;
};

/** The name of a flag's option in the library: `--max-calls <n>` gives `maxCalls`. */
export const optionNameOf = (flag: string): string =>
  (flag.slice(2).split(" ")[0] ?? "").replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());

const inGroup = (group: Flag["group"], flags: Omit<Flag, "group">[]): Flag[] =>
  flags.map((flag) => ({ ...flag, group }));

const CHANGED_ON_RESUME: OptionName[] = ["maxCalls", "maxCostUsd", "timeoutMs", "workers"];

/** The flags of the core's settings, which include each method's own. */
const SETTING_FLAGS = OPTION_NAMES.flatMap((setting): Flag[] => {
  const { flag, aliases, help, choices, schema, unit, default: usual } = OPTIONS[setting];
  if (flag === null) return [];
  return [
    {
      ...{
        flag,
        aliases,
        help,
        setting,
        byDefault: describeDefault(setting),
        choices: choices && Object.keys(choices),
      },
      group: isSearchOption(setting) ? "improving" : setting in AGENT_OPTIONS ? "agent" : "calls",
      takes: typeof usual === "string" ? "text" : typeof usual === "boolean" ? "nothing" : "number",
      schema: unit
        ? z.preprocess((value) => (typeof value === "number" ? Math.round(value * unit) : value), schema)
        : schema,
      ...(CHANGED_ON_RESUME.includes(setting) && { onResume: true }),
    },
  ];
});

const scoreError = "Give a score from 0 to 1, such as 0.8.";
const lineError = "Give a line's number, or 0 for no header.";

export const FLAGS: Flag[] = [
  ...inGroup("inputs", [
    {
      flag: "--skill-path <path>",
      takes: "path",
      onResume: true,
      help: "A SKILL.md, its folder, or a .zip or .skill of that.",
    },
    {
      flag: "--eval-set <path>",
      takes: "path",
      onResume: true,
      help: "A dataset: CSV, TSV, xlsx, JSON, JSON Lines or YAML, or a folder or .zip that holds one. By default, the skill's only suite.",
    },
    {
      flag: "--guidance <file>",
      takes: "path",
      help: "An agent preamble. It is sent with the skill, and optimize may edit it.",
      byDefault: "SKILL.guidance.md beside the skill",
    },
    {
      flag: "--description <text>",
      takes: "text",
      help: "A description to use in place of the skill's own, in the file too under --write. Only trigger queries see it.",
    },
    {
      flag: "--rivals <dir>",
      takes: "path",
      help: "A folder of other skills, which compete for a trigger set's queries. A tuned description may not take theirs.",
    },
    {
      flag: "--plugin <file>",
      takes: "path",
      onResume: true,
      help: "A JavaScript module that exports your own target, graders or optimizer.",
    },
  ]),
  ...inGroup("comparing", [
    {
      flag: "--baseline <path|none>",
      takes: "path",
      only: "eval",
      help: "Gives a verdict against this other version, or with none against no skill.",
    },
    {
      flag: "--baseline-guidance <file>",
      takes: "path",
      only: "eval",
      help: "That version's preamble.",
      byDefault: "--guidance, else its own",
    },
  ]),
  ...inGroup("dataset", [
    {
      flag: "--column <name=role>",
      takes: "list",
      help: `Gives a column its role, as in ask=input. The roles are ${COLUMN_ROLES.join(", ")}.`,
    },
    {
      flag: "--grader <name>",
      takes: "text",
      choices: GRADER_NAMES,
      help: "The grader for expected values, in place of the one that is chosen by their shape.",
    },
    {
      flag: "--answers-as <form>",
      takes: "text",
      choices: ANSWER_FORMS,
      help: "How multiple-choice answers name their options.",
    },
    {
      flag: "--dataset-format <name>",
      takes: "text",
      choices: [...DATASET_FORMATS, "tsv"],
      help: "The file's format.",
    },
    { flag: "--encoding <name>", takes: "text", choices: ENCODINGS, help: "The encoding of a text file." },
    {
      flag: "--separator <name>",
      takes: "text",
      choices: SEPARATOR_NAMES,
      help: "What separates the cells of a CSV.",
    },
    {
      flag: "--header-line <n>",
      takes: "number",
      schema: z.int(lineError).min(0, lineError).max(9_999_999, lineError),
      help: "The line or row of the header, or 0 for none.",
    },
    { flag: "--sheet <name>", takes: "text", help: "The sheet of a workbook to read." },
    {
      flag: "--skip-bad-rows",
      takes: "nothing",
      help: "Goes on without the rows that cannot be read. Otherwise they are listed, and the command exits 2.",
    },
    {
      flag: "--skip-unsupported-checks",
      takes: "nothing",
      help: "Scores a case on its other checks when some cannot be run. Otherwise the case is left out.",
    },
  ]),
  ...inGroup("calls", [
    {
      flag: "--model <name>",
      takes: "text",
      help: `The model for every role that has no flag of its own: ${PROVIDER_NAMES.map((name) => `${name}/ID`).join(", ")}. A target can also be ${BUILT_IN_TARGETS.map(({ name }) => name).join(" or ")}.`,
    },
    {
      flag: "--models <a,b>",
      takes: "names",
      help: `Up to ${LIMITS.targetModels} target models, which answer the cases.`,
      byDefault: "--model",
    },
    {
      flag: "--judge-model <name>",
      takes: "text",
      help: "The model that decides on written expectations. A dataset that has them cannot run without one.",
      byDefault: "--model",
    },
    {
      flag: "--base-url <[name=]url>",
      takes: "list",
      onResume: true,
      help: "The server of a provider or of one model, as in anthropic=URL or compatible/ID=URL. A bare URL is that of compatible/ models.",
    },
    {
      flag: "--header <header>",
      takes: "list",
      onResume: true,
      help: 'A header for each request to a model, as "[PROVIDER_OR_MODEL=]Name: value". Its value is never stored, so resume needs it again.',
    },
    {
      flag: "--price <model=in,out>",
      takes: "list",
      help: "US dollars for a million tokens of input and output, then optionally of cache reads and cache writes. With no model named, it is the price of all the others.",
      byDefault: "the built-in price, else unknown",
    },
    { flag: "--disable-plugin <name>", takes: "list", help: "Turns a Claude Code plugin off." },
  ]),
  ...inGroup("improving", [
    {
      flag: "--improver-model <name>",
      takes: "text",
      help: "The optimizer, which proposes the changes. The mutations and shrink methods run without one when only --models is given.",
      byDefault: "--model",
    },
    {
      flag: "--method <name>",
      takes: "text",
      choices: METHOD_NAMES,
      help: "How to improve the skill.",
      byDefault: `${defaultMethod("task")}, or ${defaultMethod("trigger")} on a trigger set`,
    },
  ]),
  ...SETTING_FLAGS,
  ...inGroup("agent", [
    {
      flag: "--mount <dir>",
      takes: "list",
      onResume: true,
      help: "Adds a read-only folder to the sandbox, such as a virtual environment.",
    },
  ]),
  ...inGroup("results", [
    {
      flag: "--dry-run",
      takes: "nothing",
      help: "Checks everything, keys included, and prints the plan. It calls nothing and writes nothing.",
    },
    {
      flag: "--server <url>",
      takes: "text",
      help: "Runs it on this dashboard, with its connections to models. The dashboard's key is read from WHETSTONE_API_KEY.",
    },
    {
      flag: "--out <dir>",
      takes: "path",
      help: "Keeps the results and the journal in this folder. They replace an earlier run's when this one finishes.",
    },
    {
      flag: "--results-dir <dir>",
      takes: "path",
      help: "Keeps them in a new subfolder of this one, named for the time in UTC.",
    },
    {
      flag: "--write",
      takes: "nothing",
      only: "optimize",
      help: "Saves the best version over the skill, after making a .bak.",
    },
    {
      flag: "--fail-under <score>",
      takes: "number",
      schema: z.number(scoreError).min(0, scoreError).max(1, scoreError),
      help: "Exits 3 when the score is under this, from 0 to 1. A case that is left out or unjudged counts as 0 here.",
    },
    {
      flag: "--report <where>",
      takes: "path",
      onResume: true,
      help: "Where the HTML report goes: a path, none or auto. It is one file, refreshed during the run. With auto it goes with the results. On a terminal auto also opens it, from a temporary folder if no results are kept.",
      byDefault: "auto",
    },
    {
      flag: "--verbose",
      takes: "nothing",
      onResume: true,
      help: "Shows every trial and edit on stderr, or on a trigger set every query and each model's confusion counts.",
    },
  ]),
];

export type { DatasetOptions } from "./types";
