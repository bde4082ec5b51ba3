import { OptionError } from "@whetstone/core";

import { CHECK_FLAGS } from "../options/check-flags";
import { FLAGS, optionNameOf } from "../options/flags";
import { type Given, readOptions } from "../options/read";
import type { EvaluateOptions } from "../options/types";
import type { CheckReport } from "./report-types";

/** Something that happened in a check. `text` says it as the command line does. */
export type CheckEvent = { text: string } & (
  | { type: "plan" | "message" | "warning" | "error" }
  /** `done` and `total` count trials. The total grows when a suite goes into a second round. */
  | { type: "progress"; done: number; total: number; waiting: string | null }
  /** The last event. `exitCode` is the one that the command line ends with. */
  | { type: "end"; result: CheckReport; exitCode: 0 | 1 | 3 }
);

export type CheckOptions = Pick<
  EvaluateOptions,
  | "target"
  | "graders"
  | "plugin"
  | "model"
  | "models"
  | "judgeModel"
  | "baseUrl"
  | "header"
  | "price"
  | "disablePlugin"
  | "server"
  | "maxCalls"
  | "maxCost"
  | "maxOutputTokens"
  | "temperature"
  | "repeats"
  | "workers"
  | "timeout"
  | "seed"
  | "harness"
  | "sandbox"
  | "load"
  | "maxTurns"
  | "timeLimit"
  | "mount"
  | "signal"
  | "commandLine"
> & {
  /** The folder to search for skills. The default is the current one. */
  dir?: string;
  /** Measures only what differs from the merge base with this branch or commit, against its version there. */
  since?: string;
  /** Compares each skill with no skill. */
  baseline?: "none";
  /** The floor of every task suite, from 0 to 1. */
  failUnder?: number;
  /** The path of a summary to write, for a pull request's comment. */
  markdown?: string;
  /** The path of a JUnit report to write. */
  junit?: string;
  /** Finds, lints and plans, and calls nothing. */
  dryRun?: boolean;
  onEvent?: (event: CheckEvent) => void;
};

type Own = Pick<CheckOptions, "since" | "markdown" | "junit">;

/** A check's options, apart from those that its runs take, which are `given`. */
export type Asked = Own & { dir: string; given: Given };

const TAKEN = new Set(CHECK_FLAGS.map(({ flag }) => optionNameOf(flag)));
const NOT_TAKEN = new Set([
  ...["skill", "cases", "optimizer"],
  ...FLAGS.flatMap(({ flag, aliases = [] }) =>
    TAKEN.has(optionNameOf(flag)) ? [] : [flag, ...aliases].map(optionNameOf),
  ),
]);

export function readCheckOptions({ dir = ".", since, markdown, junit, ...rest }: CheckOptions): Asked {
  for (const [name, value] of Object.entries({ dir, since, markdown, junit })) {
    if (value === undefined || (typeof value === "string" && value !== "")) continue;
    const wanted = name === "since" ? "--since must name a branch or a commit." : "It must be a path.";
    throw new OptionError(name, wanted);
  }
  for (const [name, value] of Object.entries(rest)) {
    if (value !== undefined && NOT_TAKEN.has(name))
      throw new OptionError(name, "check does not take it. Leave it out.");
  }
  if (rest.baseline !== undefined && rest.baseline !== "none")
    throw new OptionError(
      "baseline",
      "It can only be none. To compare with an earlier version, give --since.",
    );
  return { dir, since, markdown, junit, given: readOptions(rest, "eval") };
}
