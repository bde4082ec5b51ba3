import {
  defaultsFor,
  EFFORTS,
  LIMITS,
  METHOD_NAMES,
  type MethodName,
  PRESET_NAMES,
  type PresetName,
  SURFACE_CHOICES,
  type Tuning,
} from "@whetstone/core";
import type { Command, Option } from "commander";

import { warn } from "../output";
import { addDatasetFlags, type DatasetFlags } from "./dataset-flags";
import { add, flag, number, path } from "./options";
import { collect, parseNames, parseScore } from "./parse";

export type RunCommand = "eval" | "optimize";

export type RunFlags = DatasetFlags & {
  skillPath: string;
  evalSet: string;
  guidance?: string;
  description?: string;
  model?: string;
  models?: string[];
  judgeModel?: string;
  baseUrl?: string;
  server?: string;
  maxCalls?: number;
  maxCost?: number;
  price?: string[];
  maxOutputTokens?: number;
  baseline?: string;
  baselineGuidance?: string;
  workers?: number;
  timeout?: number;
  repeats?: number;
  seed?: number;
  improverModel?: string;
  method?: MethodName;
  preset?: PresetName;
  objective?: string;
  iterations?: number;
  maxEdits?: number;
  minImprovement?: number;
  holdout?: number;
  maxPromptChars?: number;
  rivals?: string;
  threshold?: number;
  selectEpsilon?: number;
  maxDescChars?: number;
  disablePlugin?: string[];
  improverEffort?: Tuning["effort"];
  surface?: Tuning["surface"];
  candidates?: number;
  report?: string;
  write?: true;
  dryRun?: true;
  out?: string;
  resultsDir?: string;
  failUnder?: number;
  verbose?: true;
};

const PROVIDERS = "anthropic/ID, openai/ID, google/ID, compatible/ID, claude-code/ID";
const DEFAULTS = defaultsFor({ kind: "task", method: "edits" });
const CLASSIC = defaultsFor({ kind: "task", method: "edits", preset: "classic" });
const REWRITE = defaultsFor({ kind: "trigger", method: "rewrite" });

function searchFlags(): Option[] {
  return [
    flag("--improver-model <name>", "the model that proposes edits"),
    flag("--improver-effort <level>", `how hard it thinks (default: ${DEFAULTS.effort})`).choices([
      ...EFFORTS,
      "none",
    ]),
    flag("--method <name>", "how to improve the skill (default: edits, or rewrite on a trigger set)").choices(
      METHOD_NAMES,
    ),
    flag("--preset <name>", "the method's rules (default: auto)").choices(PRESET_NAMES),
    flag("--objective <text>", "what the optimizer should aim for"),
    number(
      "--iterations <n>",
      `epochs, 0 to ${LIMITS.epochs}`,
      `${DEFAULTS.epochs}, or ${CLASSIC.epochs} for classic`,
    ),
    number(
      "--max-edits <n>",
      "edits in an epoch",
      `${DEFAULTS.maxEdits}, or ${CLASSIC.maxEdits} for classic`,
    ),
    number(
      "--min-improvement <score>",
      "the gain on validation that edits must beat",
      DEFAULTS.minImprovement,
    ),
    number(
      "--holdout <share>",
      "validation's share of the cases",
      `${DEFAULTS.holdout}, or ${CLASSIC.holdout} for classic edits and mutations`,
    ),
    number(
      "--select-epsilon <score>",
      "how far one model may fall; in classic, the margin of a tie",
      DEFAULTS.selectEpsilon,
    ),
    number("--max-desc-chars <n>", "the description's length limit", DEFAULTS.maxDescChars),
    number("--candidates <n>", "mutations: candidates in an epoch", DEFAULTS.candidates),
    flag("--surface <name>", "mutations: what may change on a task set (default: both)").choices(
      SURFACE_CHOICES,
    ),
    number("--max-prompt-chars <n>", "the size of the optimizer's prompt", DEFAULTS.maxPromptChars),
  ];
}

/** So that one list of flags serves both commands in a script. */
function tolerate(command: Command, options: Option[]): void {
  add(
    command,
    "Options:",
    options.map((option) => option.hideHelp()),
  );
  command.hook("preAction", () => {
    const given = options.filter((option) => command.getOptionValue(option.attributeName()) !== undefined);
    if (given.length > 0)
      warn(`eval only measures, so it ignores ${given.map(({ long }) => long).join(", ")}.`);
  });
}

export function addRunFlags(command: Command, name: RunCommand): Command {
  add(command, "Inputs:", [
    path("--skill-path <path>", "a SKILL.md, its folder, or a .zip or .skill").makeOptionMandatory(),
    path("--eval-set <file>", "a dataset: CSV, TSV, xlsx, JSON, JSON Lines or YAML").makeOptionMandatory(),
    path("--guidance <file>", "an agent preamble, sent with the skill"),
    flag("--description <text>", "use this description in place of the skill's"),
    path("--rivals <dir>", "a folder of other skills, which compete for a trigger set's queries"),
  ]);
  if (name === "eval") {
    add(command, "Comparing:", [
      path("--baseline <path|none>", "give a verdict against this other version, or against no skill"),
      path("--baseline-guidance <file>", "that version's preamble (default: --guidance)"),
    ]);
  }
  addDatasetFlags(command);
  add(command, "Models:", [
    flag("--model <name>", `for every role: ${PROVIDERS}, or builtin/keyword-router as a target`),
    flag("--models <a,b>", "the models that answer the cases").argParser(parseNames),
    flag("--judge-model <name>", "the model that decides on written expectations"),
    flag("--base-url <url>", "the server of compatible/ models"),
    number("--max-calls <n>", "the call budget", "2,000 for auto, else the plan's most calls"),
    number("--max-cost <usd>", "the spending limit, which needs --price", "none"),
    flag("--price <model=in,out>", "US dollars for a million tokens; repeatable").argParser(collect),
    number("--max-output-tokens <n>", "the longest reply of a target", "4,096 under --max-cost, else none"),
    number("--workers <n>", "calls in flight", `${DEFAULTS.workers}, or ${REWRITE.workers} on a trigger set`),
    number(
      "--timeout <seconds>",
      "for each request",
      `${DEFAULTS.timeoutMs / 1000}, or ${REWRITE.timeoutMs / 1000} on a trigger set`,
    ),
    number(
      "--repeats <n>",
      "times that each case is asked",
      `${DEFAULTS.repeats}, or ${REWRITE.repeats} on a trigger set`,
    ),
    number(
      "--threshold <share>",
      "the share of tries on which a query must load the skill",
      DEFAULTS.threshold,
    ),
    number(
      "--seed <n>",
      "for the order and the split of cases",
      `${DEFAULTS.seed}, or ${REWRITE.seed} for rewrite`,
    ),
    flag("--disable-plugin <name>", "turn a Claude Code plugin off; repeatable").argParser(collect),
  ]);
  if (name === "optimize") add(command, "Improving:", searchFlags());
  else tolerate(command, searchFlags());
  add(command, "Results:", [
    flag("--dry-run", "check everything and print the plan; call and write nothing"),
    flag("--server <url>", "run it on this dashboard, with the key in WHETSTONE_API_KEY"),
    path("--out <dir>", "keep the results and transcripts here").conflicts("resultsDir"),
    path("--results-dir <dir>", "the same, in a new dated subfolder"),
    ...(name === "optimize" ? [flag("--write", "save the best over the skill, after a .bak")] : []),
    flag("--fail-under <score>", "exit 3 when the score is under this, from 0 to 1").argParser(parseScore),
    path("--report <where>", "the HTML report: auto, none or a path (default: auto)"),
    flag("--verbose", "show every trial, or each query and each model's confusion counts"),
  ]);
  return command;
}
