import { GRADER_NAMES, type GraderName } from "@whetstone/core";
import type { Command } from "commander";

import { add, flag } from "./options";
import { collect } from "./parse";

export type DatasetFlags = { grader?: GraderName; column?: string[]; skipBadRows?: true };

export function addDatasetFlags(command: Command): Command {
  return add(command, "Reading the dataset:", [
    flag("--column <name=role>", "give a column its role, as in ask=input; repeatable").argParser(collect),
    flag("--grader <name>", "the grader for expected values").choices(GRADER_NAMES),
    flag("--skip-bad-rows", "go on without the rows that cannot be read"),
  ]);
}
