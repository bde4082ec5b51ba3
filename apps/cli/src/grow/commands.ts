// The commands that grow a dataset, and their flags.

import { type Command, Option } from "commander";

import { addDatasetFlags } from "../flags/flags";
import { collect, parseNames, parseNumber, parsePath } from "../flags/parse";

function addDraftsFlags(command: Command, modelHelp: string): Command {
  return command
    .option("--model <name>", modelHelp)
    .option(
      "--base-url <[name=]url>",
      "the server of a compatible/ model, or another's as in anthropic=URL",
      collect,
    )
    .option("--header <header>", 'a header for each request to the model, as "Name: value"', collect)
    .option("--price <in,out>", "the model's US dollars for a million tokens of input and output", collect)
    .option("--max-calls <n>", "the most calls to make", parseNumber)
    .option("--max-cost <usd>", "the most US dollars to spend", parseNumber)
    .option(
      "--out <file>",
      "the file to write, whose name ends in .drafts.yaml (default: the skill's name, in this folder)",
      parsePath,
    )
    .option(
      "--server <url>",
      "also send the drafts to this dashboard; its key is read from WHETSTONE_API_KEY",
    )
    .option(
      "--dataset <name>",
      "the dashboard's dataset; harvest takes one of each kind (default: those linked to the skill)",
      collect,
    )
    .option("--dry-run", "print the plan, and call, write and send nothing");
}

export function addGrowCommands(program: Command): void {
  const skill = ["--skill-path <path>", "a SKILL.md, its folder, or a .zip or .skill of that"] as const;

  const draft = program
    .command("draft")
    .description("have a model draft cases, for you to look through and accept")
    .requiredOption(...skill, parsePath)
    .option("--eval-set <path>", "the dataset to grow (default: the skill's only suite)", parsePath)
    .addOption(
      new Option("--kind <kind>", "task or trigger cases (default: the dataset's kind, else task)").choices([
        "task",
        "trigger",
      ]),
    )
    .option("--count <n>", "how many cases to ask for, up to 30 (default: 10)", parseNumber)
    .option("--focus <text>", "what the new cases should cover")
    .option("--uncovered", "aim at the sections of the skill and its references that no case exercises")
    .option(
      "--rivals <dir>",
      "a folder of other skills, which a trigger set's near misses may be meant for",
      parsePath,
    )
    .option("--near-misses-of <name>", "aim at the border with this rival");
  addDatasetFlags(
    addDraftsFlags(draft, "the model that writes the cases (default: the one in whetstone.yaml)"),
  ).action(async (flags) => (await import("./grow")).draftCommand(flags));

  const harvest = program
    .command("harvest")
    .description(
      "find cases in the session logs of Claude Code and Codex, for you to look through and accept",
    )
    .argument("<path>", "a log, or a folder of them", parsePath)
    .requiredOption(...skill, parsePath)
    .option("--count <n>", "the most requests to keep, up to 200 (default: 50)", parseNumber);
  addDraftsFlags(harvest, "send the requests to this model, which writes their expectations").action(
    async (path, flags) => (await import("./grow")).harvestCommand(path, flags),
  );

  const accept = program
    .command("accept")
    .description("add the drafts that you have accepted to a dataset")
    .argument("<file>", "a file that draft or harvest wrote", parsePath)
    .requiredOption("--eval-set <path>", "the dataset's file, which is made if it does not exist", parsePath)
    .option("--ids <a,b>", "accept these drafts, in place of those that the file marks", parseNames)
    .option("--all", "accept every draft")
    .option("--dry-run", "say what would be added, and write nothing");
  addDatasetFlags(accept).action(async (file, flags) => (await import("./grow")).acceptCommand(file, flags));
}
