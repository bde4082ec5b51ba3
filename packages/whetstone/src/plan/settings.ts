import {
  type Abilities,
  type Case,
  type CaseKind,
  defaultMethod,
  InputError,
  isSearchOption,
  judgedCount,
  LANGUAGE_MODEL,
  methodOf,
  methodsFor,
  modelsOf,
  OptionError,
  type OptionName,
  type RunSettings,
} from "@whetstone/core";
import { counted } from "@whetstone/core/wording";
import { abilitiesByName, kindOfTarget } from "@whetstone/targets";

import type { Inputs } from "../input/inputs";
import type { RunCommand } from "../options/flags";
import { type RunFlags, tuningOf } from "../options/read";
import type { Plugin } from "../options/types";

/** The names that a run's settings and results use for the user's functions. */
export const TARGET_FUNCTION = "function/target";
export const OPTIMIZER_FUNCTION = "function/optimizer";
export const graderName = (index: number): string => `function/grader-${index + 1}`;

const WRITING_FUNCTION: Abilities = { ...LANGUAGE_MODEL, title: "An optimizer function" };

export function targetsOf({ model, models }: RunFlags, { target }: Plugin): string[] {
  const targets = target ? [TARGET_FUNCTION] : (models ?? (model === undefined ? [] : [model]));
  if (targets.length > 0) return targets;
  throw new OptionError(
    "target",
    "There is no default model. Give --model a name such as openai/ID, or give a target function of your own.",
  );
}

/** `--model` is also the optimizer and the judge, if it is able to write text. */
export const writer = ({ model }: RunFlags): string | null =>
  model !== undefined && kindOfTarget(model).abilities.writes ? model : null;

function judgeOf(flags: RunFlags, cases: readonly Case[]): string | null {
  const count = judgedCount(cases);
  if (count === 0) return null;
  const judge = flags.judgeModel ?? writer(flags);
  if (judge !== null) return judge;
  throw new InputError(
    `The dataset has written expectations in ${counted(count, "case")}, which take a language model to judge. Add --judge-model.`,
  );
}

type Purpose = Pick<RunSettings, "method" | "optimizer" | "openSealed" | "baseline" | "needsScore">;

function toMeasure({ baseline }: RunFlags): Purpose {
  const compared = baseline === "none" ? "no-skill" : "version";
  return {
    method: null,
    optimizer: null,
    openSealed: true,
    baseline: baseline === undefined ? null : compared,
  };
}

function toImprove(flags: RunFlags, functions: Plugin, kind: CaseKind): Purpose {
  const { method = defaultMethod(kind) } = flags;
  const optimizer = functions.optimizer ? OPTIMIZER_FUNCTION : (flags.improverModel ?? writer(flags));
  if (optimizer === null && methodOf(method).optimizer.required) {
    const others = methodsFor(kind).filter((name) => !methodOf(name).optimizer.required);
    const otherwise = others.map((name) => `, or use --method ${name}, which needs none`).join("");
    throw new InputError(
      `The ${method} method needs a language model to propose changes. Add --improver-model${otherwise}.`,
    );
  }
  return { method, optimizer, needsScore: flags.failUnder !== undefined };
}

/** The settings to pass to core, whether the run is local or on a server. */
export function settingsOf(
  command: RunCommand,
  flags: RunFlags,
  functions: Plugin,
  inputs: Pick<Inputs, "rivals"> & {
    files: Pick<Inputs["files"], "name" | "folderName">;
    reading: { kind: CaseKind; cases: readonly Case[] };
  },
): RunSettings {
  const { files, reading, rivals } = inputs;
  const targets = targetsOf(flags, functions);
  const judge = judgeOf(flags, reading.cases);
  const purpose = command === "eval" ? toMeasure(flags) : toImprove(flags, functions, reading.kind);
  const tuning = Object.entries(tuningOf(flags)).filter(
    ([name]) => command === "optimize" || !isSearchOption(name as OptionName),
  );
  const models = modelsOf({ targets, optimizer: purpose.optimizer, judge: judge ?? flags.judgeModel });
  return {
    ...{ ...Object.fromEntries(tuning), ...purpose, targets, judge, rivals },
    skillName: files.name ?? files.folderName,
    graders: (functions.graders ?? []).map((_, index) => graderName(index)),
    abilities: {
      ...abilitiesByName(models),
      ...(functions.optimizer && { [OPTIMIZER_FUNCTION]: WRITING_FUNCTION }),
    },
  };
}
